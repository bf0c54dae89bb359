#include "engine/audio/music_player.h"
#include "engine/music/instruments.h"
#include "tests/support/listening/test_sounds.h"
#include "tests/support/midi_file.h"
#include "tests/support/sets/sample_set.h"
#include "tests/support/test.h"
#include "tests/tools/assets/chip_notes.h"
#include "tools/assets/song_import.h"

#include <random>

using namespace ww;
using namespace ww::test;

class MidiTest : public QObject {
    Q_OBJECT

    static ImportedSong songOf(const std::vector<MidiTrack>& tracks, const Arranging& arranging = {}) {
        return must(importSong(named("song.mid", midiFile(tracks)), arranging));
    }
    static std::vector<ChipNote> notesOf(const MidiTrack& track, const Arranging& arranging = {}) {
        return chipNotesOf(songOf({track}, arranging).music);
    }
    static Signal heard(const MidiTrack& track) { return Signal(mixTrack({.tracks = {songOf({track}).music}}, 0)); }

private slots:
    void playsAnyTuneInTimeAndInTune() {
        std::mt19937 random(1992);
        for (int run = 0; run < 20; ++run) {
            MidiTrack tempos;
            MidiTrack tune;
            std::vector<std::array<double, 3>> wanted;
            double seconds = 0;
            for (int tick = 0; wanted.size() < 128;) {
                const int tempo = 200'000 + static_cast<int>(random() % 800'000);
                const int length = 100 + static_cast<int>(random() % 400);
                const int channel = static_cast<int>(random() % 9);
                const int key = static_cast<int>(wanted.size());
                tempos.tempo(tick, tempo);
                tune.at(tick, {0xC0 + channel, static_cast<int>(random() % 128)}).note(tick, length, key, channel);
                const double lasting = length * (tempo / 1e6) / kMidiTicksABeat;
                wanted.push_back({seconds, seconds + lasting, static_cast<double>(key)});
                seconds += lasting;
                tick += length;
            }
            const Music music = songOf({tempos, tune}).music;
            const std::vector<ChipNote> notes = chipNotesOf(music);
            QCOMPARE(notes.size(), wanted.size());
            for (std::size_t at = 0; at < notes.size(); ++at) {
                QVERIFY(notes[at].channel > 0);
                WW_COMPARE_NEAR(notes[at].start, wanted[at][0], 0.001);
                WW_COMPARE_NEAR(notes[at].end, wanted[at][1], 0.003);
                WW_COMPARE_NEAR(notes[at].key, wanted[at][2], 0.06);
            }
            WW_COMPARE_NEAR(loopTicks(music.events) / 700.0, seconds, 0.001);
        }
    }

    void everyInstrumentSoundsAtOnceAndAtItsPitch() {
        for (int program = 0; program < kMidiPrograms; ++program) {
            const Signal sound = heard(MidiTrack().at(0, {0xC0, program}).note(0, 192, 69));
            const QByteArray name = midiInstrument(program).name.data();
            QVERIFY2(sound.peak() > 0.02, name);
            QVERIFY2(sound.onsets(sound.peak() / 10).front() < 0.02, name);
            // The last few are noises.
            const double strength = sound.strengthAt(440) + sound.strengthAt(880);
            QVERIFY2(program >= 119 || strength > 4 * (sound.strengthAt(415.3) + sound.strengthAt(466.2)), name);
        }
    }

    void everyDrumRingsHoweverShortItsNote() {
        for (int key = 35; key <= 81; ++key) {
            const Signal sound = heard(MidiTrack().note(0, 0, key, 9).at(96, {0xB9, 7, 100}));
            QVERIFY2(sound.peak() > 0.01 && sound.soundingSeconds(sound.peak() / 10) > 0.015,
                     midiDrum(key).instrument.name.data());
        }
    }

    void readsRunningStatusAndNotesEndedByNoVelocity() {
        const auto notes = notesOf(MidiTrack()
                                       .at(0, {0x90, 60, 90})
                                       .at(480, {60, 0})
                                       .at(480, {0xFF, 1, 1, 'x'})
                                       .at(480, {64, 90})
                                       .at(960, {64, 0}));
        QCOMPARE(notes.size(), 2U);
        WW_COMPARE_NEAR(notes[0].end, 0.5, 0.002);
        WW_COMPARE_NEAR(notes[1].key, 64, 0.02);
    }

    void velocityVolumeAndExpressionSetTheLevel() {
        const auto notes = notesOf(MidiTrack()
                                       .at(0, {0xB0, 7, 127})
                                       .note(0, 100, 60, 0, 127)
                                       .note(200, 100, 60, 0, 64)
                                       .at(400, {0xB0, 7, 64})
                                       .note(400, 200, 60, 0, 127)
                                       .at(500, {0xB0, 11, 64}));
        // Half is 12 dB down.
        QCOMPARE(notes[1].loss - notes[0].loss, 16);
        QCOMPARE(notes[2].loss - notes[0].loss, 16);
        QCOMPARE(notes[2].lastLoss - notes[0].loss, 32);
    }

    void thePedalHoldsNotes() {
        const auto notes =
            notesOf(MidiTrack().at(0, {0xB0, 64, 127}).note(0, 96, 60).at(960, {0xB0, 64, 0}).note(1200, 96, 62));
        WW_COMPARE_NEAR(notes[0].end, 1, 0.002);
        WW_COMPARE_NEAR(notes[1].end, 1.35, 0.003);
    }

    void bendsByTheRangeThatTheFileSets() {
        const auto notes = notesOf(MidiTrack()
                                       .note(0, 400, 60)
                                       .at(200, {0xE0, 0, 96})
                                       .at(480, {0xB0, 101, 0})
                                       .at(480, {0xB0, 100, 0})
                                       .at(480, {0xB0, 6, 12})
                                       .note(480, 400, 60));
        WW_COMPARE_NEAR(notes[0].key, 60, 0.02);
        WW_COMPARE_NEAR(notes[0].lastKey, 61, 0.02);
        WW_COMPARE_NEAR(notes[1].key, 66, 0.02);
    }

    void notesThatOverlapOnOneKeyEachGetTheirEnd() {
        const auto notes = notesOf(MidiTrack().note(0, 500, 60).note(480, 480, 60).note(1200, 96, 50));
        WW_COMPARE_NEAR(notes[1].end, 1, 0.002);
    }

    void aChordOfTenKeepsItsTuneAndBassAndNamesWhatIsDropped() {
        MidiTrack chord;
        for (int key = 60; key < 70; ++key)
            chord.note(480, 480, key, 2, key == 60 || key == 69 ? 20 : key == 63 || key == 66 ? 50 : 100);
        const ImportedSong song = songOf({chord});
        QStringList dropped;
        for (const SongNote& note : song.notes) {
            if (note.fate == SongNote::Fate::Dropped)
                dropped << text(describe(note));
        }
        QCOMPARE(dropped, (QStringList{"0:00.50, channel 3, D#4", "0:00.50, channel 3, F#4"}));
        QCOMPARE(chipNotesOf(song.music).size(), 8U);
        QCOMPARE(song.parts.at(0).dropped, 2);
    }

    void aCrowdedSongAccountsForEveryNoteAndLeavesChannelZeroAlone() {
        std::mt19937 random(7);
        MidiTrack crowd;
        for (int count = 0; count < 600; ++count)
            crowd.note(static_cast<int>(random() % 80) * 120, static_cast<int>(random() % 900), 30 + count % 70,
                       static_cast<int>(random() % 16));
        const ImportedSong song = songOf({crowd});
        const auto dropped = std::ranges::count(song.notes, SongNote::Fate::Dropped, &SongNote::fate);
        const std::vector<ChipNote> notes = chipNotesOf(song.music);
        QVERIFY(dropped > 0);
        QCOMPARE(std::ssize(notes) + dropped, 600);
        QVERIFY(std::ranges::all_of(notes,
                                    [](const ChipNote& note) { return note.channel > 0 && note.end >= note.start; }));
        for (const int address : {0x20, 0x23, 0x40, 0x43, 0x60, 0x63, 0x80, 0x83, 0xA0, 0xB0, 0xC0, 0xE0, 0xE3})
            QCOMPARE(std::ranges::count(song.music.events, address, &MusicEvent::address), 0);
    }

    void repeatsOnTheBarAndSoundsTheSameEachTime() {
        const MidiTrack late =
            MidiTrack().note(1920, 480, 60).at(2400, {0xC0, 40}).note(2400, 480, 72).at(20'000, {0xB0, 7, 0});
        QCOMPARE(loopTicks(songOf({late}).music.events), 4 * 700);
        Music twice = songOf({late}, {.skipsOpeningRest = true}).music;
        QCOMPARE(loopTicks(twice.events), 2 * 700);
        twice.events.back().delay = 1;
        std::ranges::copy(std::vector(twice.events), std::back_inserter(twice.events));
        const auto notes = chipNotesOf(twice);
        QCOMPARE(notes.size(), 4U);
        QVERIFY(notes[0].start == 0 && notes[2].start == 2 && notes[2].key == notes[0].key &&
                notes[2].loss == notes[0].loss);
    }

    void partsCanBeMutedOrReassigned() {
        const MidiTrack duet = MidiTrack().note(0, 480, 60, 0).note(0, 480, 36, 10);
        Arranging choices;
        must(muteParts(choices, "1"));
        WW_COMPARE_NEAR(notesOf(duet, choices).at(0).key, 36, 0.02);
        must(reassignPart(choices, "11:drums"));
        QCOMPARE(notesOf(duet, choices).size(), 1U);
        WW_COMPARE_NEAR(notesOf(duet, choices).at(0).key, midiDrum(36).key, 0.02);
        QVERIFY(!muteParts(choices, "17") && !reassignPart(choices, "2:129"));
    }

    void aSongThatIsTooLargeSaysHowMuchFits() {
        MidiTrack runs;
        for (int count = 0; count < 7000; ++count)
            runs.note(count * 60, 50, 40 + count % 37);
        const ImportedSong song = songOf({runs});
        QVERIFY(errorOf(song.track()).endsWith(QString("keep only its first %1 seconds").arg(song.fittingSeconds())));
        QCOMPARE_GT(must(songOf({runs}, {.mostSeconds = song.fittingSeconds()}).track()).data.size(), 65'000U);
    }

    void readsFramesAndWrappers() {
        const Bytes plain = midiFile({MidiTrack().note(1000, 500, 60)}, 0xE728);
        Bytes riff = bytesFromHex("52494646 00000000 524d4944 64617461 00000000");
        appendBytes(riff, plain);
        for (const Bytes& file : {plain, riff})
            WW_COMPARE_NEAR(chipNotesOf(must(importSong(named("a.rmi", file), {})).music).at(0).start, 1, 0.001);
    }

    void refusesDamage_data() {
        QTest::addColumn<QByteArray>("hex");
        QTest::addColumn<QString>("message");
        const QByteArray head = "4d546864 00000006 0000 0001 0060 4d54726b";
        QTest::newRow("not MIDI") << QByteArray("00000000 00000000")
                                  << "a.mid: is not a MIDI file, or has been cut short";
        QTest::newRow("type 2") << QByteArray("4d546864 00000006 0002 0001 0060")
                                << "a.mid: is MIDI of type 2; save it as type 0 or 1";
        QTest::newRow("cut short") << head + "00000009 00903c40"
                                   << "a.mid, offset 0xe: the file is cut short in track 1 of 1";
        QTest::newRow("no status") << head + "00000003 003c40"
                                   << "a.mid, offset 0x17: the track starts with data that belongs to no event";
        QTest::newRow("no notes") << head + "00000004 00ff2f00" << "a.mid: holds no notes";
        QTest::newRow("days long") << head + "0000000b 00903c40 ffffff7f803c00"
                                   << "a.mid: lasts 23302 minutes, over the limit of 30";
    }

    void refusesDamage() {
        QFETCH(QByteArray, hex);
        QFETCH(QString, message);
        QCOMPARE(errorOf(importSong(named("a.mid", bytesFromHex(hex)), {})), message);
    }

    void readsCaptures_data() {
        // Each plays A4 on channel 0 from 0.1 s to 0.6 s, and lasts for 1 s.
        QTest::addColumn<QByteArray>("hex");
        const QByteArray first = "2301 0063 a044 b032 01f301 b012 018f01";
        QTest::newRow("DRO 1") << "44425241574f504c 00000100 e8030000 10000000 00000000" + first;
        QTest::newRow("early DRO 1") << "44425241574f504c 00000100 e8030000 10000000 00" + first;
        QTest::newRow("DRO 2") << QByteArray(
            "44425241574f504c 02000000 09000000 e8030000 00 00 00 10 11 03 23a0b0"
            "0001 1063 0144 0232 1100 10f3 0212 1100 108f");
        QTest::newRow("VGM") << "56676d20 00000000 51010000" + QByteArray(80, '0') + "0c000000" + QByteArray(16, '0') +
                                    "5a2301 6766000200000001 02 613a11 5aa044 5ab032 612256 5ab012 61e844 66";
        QTest::newRow("VGZ") << QByteArray(
            "1f8b08000000000002030b4bcf55600082404606a2010f123b4a99313d8d8109c862644ab4128c5ae012b5c12851292c6a8350e20b"
            "9734004e2facb05f000000");
    }

    void readsCaptures() {
        QFETCH(QByteArray, hex);
        Bytes file = bytesFromHex(hex);
        const ImportedSong song = must(importSong(named("a.dro", file), {}));
        const std::vector<ChipNote> notes = chipNotesOf(song.music);
        QCOMPARE(notes.size(), 1U);
        QCOMPARE(notes[0].channel, 1);
        WW_COMPARE_NEAR(notes[0].key, 69, 0.02);
        WW_COMPARE_NEAR(notes[0].start, 0.1, 0.002);
        WW_COMPARE_NEAR(notes[0].end, 0.6, 0.002);
        QCOMPARE(loopTicks(song.music.events), 700);
        file.resize(file.size() - 2);
        QVERIFY(!importSong(named("a.dro", file), {}));
    }

    void aCaptureOnNineChannelsLosesTheLeastUsed() {
        QByteArray hex = "56676d20" + QByteArray(120, '0');
        for (int channel = 0; channel < 9; ++channel)
            hex += QString("5ab%1 32 62 5ab%1 12 62").arg(channel).toLatin1().repeated(channel == 4 ? 1 : 2);
        const ImportedSong song = must(importSong(named("a.vgm", bytesFromHex(hex + "66")), {}));
        const std::vector<ChipNote> notes = chipNotesOf(song.music);
        QCOMPARE(notes.size(), 16U);
        QCOMPARE(notes[0].channel, 4);
        QVERIFY(text(song.warnings.at(0)).endsWith("dropped, with 1 note."));
    }
};

WW_TEST(MidiTest)
#include "midi_test.moc"
