#include "editor/assets/pitch_editor.h"
#include "editor/assets/waveform_view.h"
#include "formats/exchange/imf.h"
#include "formats/exchange/samples.h"
#include "tests/editor/assets/browser_driver.h"
#include "tests/support/listening/measure.h"
#include "tests/support/listening/test_sounds.h"
#include "tools/assets/sound_preview.h"

#include <sndfile.h>
#include <QComboBox>
#include <QSpinBox>

#include <numbers>
#include <set>

using namespace ww;
using namespace ww::test;

class AudioBrowserTest : public QObject {
    Q_OBJECT

    std::unique_ptr<BrowserDriver> m_editor;

    const AudioFile& audio() { return *m_editor->set().audio; }

    /// Half a second of 440 Hz at half of full scale, on the last channel alone.
    Path tone(const char* name, int format, int rate, int channels) {
        std::vector<float> levels(static_cast<std::size_t>(rate) / 2 * channels);
        for (int frame = 0; frame < rate / 2; ++frame)
            levels[(frame + 1) * channels - 1] =
                static_cast<float>(std::sin(2 * std::numbers::pi * 440 * frame / rate) / 2);
        const Path path = m_editor->file(name, {});
        SF_INFO info{.samplerate = rate, .channels = channels, .format = format};
        SNDFILE* file = sf_open(qPrintable(pathText(path)), SFM_WRITE, &info);
        if (file == nullptr)
            throw std::runtime_error(sf_strerror(nullptr));
        sf_write_float(file, levels.data(), std::ssize(levels));
        sf_close(file);
        return path;
    }

    static void chooseRate(QDialog& dialog, int rate) {
        auto& rates = EditorDriver::child<QComboBox>(dialog, "musicRate");
        for (int step = 0; step < rates.findData(rate); ++step)
            QTest::keyClick(&rates, Qt::Key_Down);
    }

private slots:
    void init() { m_editor = std::make_unique<BrowserDriver>(BrowserDriver::Browser::Audio); }

    void opensSmallEnoughForALaptop() { QCOMPARE_LE(m_editor->browser().height(), 700); }
    void cleanup() { m_editor.reset(); }

    void drawsAnotherWaveformOnEachDevice() {
        std::set<std::vector<float>> shapes;
        for (int device = 0; device < 4; ++device) {
            m_editor->finishJobs();
            shapes.insert(m_editor->part<WaveformView>().peaks());
            QTest::keyClick(&m_editor->part<QComboBox>(), Qt::Key_Down);
        }
        // The two Sound Blasters may well sound alike.
        QVERIFY(shapes.size() >= 3 && !shapes.contains({}));
    }

    void importsARecording_data() {
        QTest::addColumn<int>("format");
        QTest::addColumn<int>("rate");
        QTest::addColumn<int>("channels");
        const auto row = [](const char* name, int format, int rate, int channels) {
            QTest::newRow(name) << format << rate << channels;
        };
        row("8-bit.wav", int{SF_FORMAT_WAV} | SF_FORMAT_PCM_U8, 11'025, 1);
        row("slow.WAV", int{SF_FORMAT_WAV} | SF_FORMAT_PCM_16, 4000, 1);
        row("24-bit stereo.wav", int{SF_FORMAT_WAV} | SF_FORMAT_PCM_24, 48'000, 2);
        row("float.wav", int{SF_FORMAT_WAV} | SF_FORMAT_FLOAT, 44'100, 2);
        row("double.wav", int{SF_FORMAT_WAV} | SF_FORMAT_DOUBLE, 96'000, 1);
        row("surround.wav", int{SF_FORMAT_WAVEX} | SF_FORMAT_PCM_32, 48'000, 6);
        row("mu-law.wav", int{SF_FORMAT_WAV} | SF_FORMAT_ULAW, 8000, 1);
        row("24-bit.flac", int{SF_FORMAT_FLAC} | SF_FORMAT_PCM_24, 44'100, 2);
        row("vorbis.ogg", int{SF_FORMAT_OGG} | SF_FORMAT_VORBIS, 44'100, 2);
        row("speech.opus", int{SF_FORMAT_OGG} | SF_FORMAT_OPUS, 48'000, 1);
    }

    void importsARecording() {
        QFETCH(int, format);
        QFETCH(int, rate);
        QFETCH(int, channels);
        m_editor->pick(Shelf::Samples, 1);
        m_editor->import("replace", tone(QTest::currentDataTag(), format, rate, channels), [&](QDialog& dialog) {
            QVERIFY(notesOf(dialog).contains(QString("resampled from %1 Hz").arg(rate)));
            QTRY_VERIFY_WITH_TIMEOUT(!EditorDriver::child<WaveformView>(dialog).peaks().empty(), 60'000);
            const std::vector<float>& peaks = EditorDriver::child<WaveformView>(dialog).peaks();
            WW_COMPARE_NEAR(std::ranges::max(std::span(peaks).subspan(peaks.size() / 4, peaks.size() / 2)) * channels,
                            0.5, 0.05);
        });
        std::vector<std::int16_t> stereo;
        for (const std::int16_t sample : waveOfSamples(m_editor->set().swap->sound(1)).samples)
            stereo.insert(stereo.end(), 2, sample);
        const Signal heard(stereo, Side::Left, kDigitizedSampleRate);
        WW_COMPARE_NEAR(heard.seconds(), 0.5, 0.002);
        WW_COMPARE_NEAR(heard.between(0.1, 0.4).strengthAt(440) * channels, 0.5, 0.03);
        m_editor->checkOneStep();
    }

    void saysWhenASoundIsTooLong() {
        const Path file =
            m_editor->file("long.wav", must(encodeWav({14'000, 2, std::vector<std::int16_t>(280'000, 5000)})));
        QVERIFY(m_editor->import("replace", file).contains("at most 65535"));
        QCOMPARE(m_editor->set().swap->sound(0).size(), 70'000U);
        QVERIFY(m_editor->label("warnings").contains("at most 65535"));
        m_editor->checkOneStep();
        must(m_editor->document().changeProject("Target", [](Project& project) {
            project.settings().target = "ecwolf";
            return Result<>();
        }));
        QCOMPARE(m_editor->import("replace", file), "");
    }

    void addsADroppedRecordingToTheDigitizedSounds() {
        m_editor->pick(Shelf::Music, 0);
        m_editor->drop({tone("new.flac", int{SF_FORMAT_FLAC} | SF_FORMAT_PCM_16, 7000, 1)},
                       m_editor->part<WaveformView>(), {9, 9},
                       [](QDialog& dialog) { QVERIFY(notesOf(dialog).contains("only the numbers that it knows")); });
        QCOMPARE(m_editor->label("details"), "VSWAP digitized sound 3: 0.50 s, 3500 bytes");
        m_editor->checkOneStep();
    }

    void importsMusic_data() {
        QTest::addColumn<bool>("counted");
        QTest::addColumn<int>("rate");
        for (const int type : {0, 1}) {
            for (const int rate : {700, 560, 280})
                QTest::addRow("type %d at %d Hz", type, rate) << (type == 1) << rate;
        }
    }

    void importsMusic() {
        QFETCH(bool, counted);
        QFETCH(int, rate);
        // One second in delays of one tick, none of which converts exactly.
        Music tune{std::vector<MusicEvent>(rate + 1, {0xB1, 0x31, 1})};
        tune.events.front() = {};
        m_editor->pick(Shelf::Music, 1);
        m_editor->import("replace",
                         m_editor->file("tune.imf", must(encodeImf(tune, counted ? ImfType::Counted : ImfType::Bare))),
                         [&](QDialog& dialog) { chooseRate(dialog, rate); });
        const Music stored = *audio().music(1);
        int ticks = 0;
        for (const MusicEvent& event : stored.events)
            ticks += event.delay;
        QCOMPARE(ticks, 700);
        QCOMPARE(stored.events.size(), tune.events.size());
        m_editor->checkOneStep();
    }

    void retimesOnlyTheNewTracksOfAFolder() {
        const Scratch folder;
        m_editor->exportAll("For Editing", folder.path());
        must(writeFile(folder / "music-001.imf", must(encodeImf({{{0, 0, 0}, {0xB1, 0x31, 560}}}))));
        m_editor->import("importFolder", folder.path(), [](QDialog& dialog) { chooseRate(dialog, 560); });
        QCOMPARE(audio().music(1)->events.at(1).delay, 700);
        QVERIFY(audio().music(0) == sampleAudio().music(0));
    }

    void refusesATrackThatAudiotCannotHold() {
        m_editor->pick(Shelf::Music, 1);
        m_editor->prompts().willChoose(m_editor->file("epic.imf", Bytes(80'000)));
        m_editor->command("replace");
        QVERIFY(m_editor->prompts().errors.join(' ').contains("epic.imf: a track holds 16383 events"));
        QVERIFY(!m_editor->document().isModified());
    }

    void doesNotRenderATrackThatLastsForDays() {
        const Music endless{std::vector<MusicEvent>(5000, {0xB1, 0x31, 0xFFFF})};
        m_editor->pick(Shelf::Music, 1);
        m_editor->import("replace", m_editor->file("endless.wlf", must(encodeImf(endless))));
        m_editor->finishJobs();
        WW_COMPARE_NEAR(m_editor->part<WaveformView>().seconds(), 4999.0 * 0xFFFF / 700, 1);
        QVERIFY(std::ranges::min(m_editor->part<WaveformView>().peaks()) > 0.5);
        m_editor->prompts().willChoose(m_editor->file("endless.wav", {}));
        m_editor->command("export");
        m_editor->finishJobs();
        QVERIFY(m_editor->prompts().errors.join(' ').contains("too long for a WAV"));
    }

    void replacesAnEffectOfEitherDevice() {
        const AdLibEffect zap{9, {2, 2, 0, 0, 0xF1, 0xF1, 0x55, 0x55}, 3, {90, 80, 0, 70}, {0, 'z', 'a', 'p', 0}};
        const SpeakerEffect beep{7, {30, 31, 32}};
        const Path zapFile = m_editor->file("zap.adl", encodeAdLibEffect(zap));
        const Path beepFile = m_editor->file("beep.pcs", encodeSpeakerEffect(beep));
        m_editor->pick(Shelf::AdLibEffects, 3);
        m_editor->import("replace", zapFile);
        QVERIFY(audio().adLibEffect(3) == zap);
        m_editor->checkOneStep();
        m_editor->pick(Shelf::SpeakerEffects, 3);
        m_editor->import("replace", beepFile);
        QVERIFY(audio().speakerEffect(3) == beep);
        m_editor->checkOneStep();

        for (const auto& [shelf, file] : {std::pair(Shelf::AdLibEffects, beepFile), {Shelf::SpeakerEffects, zapFile}}) {
            m_editor->pick(shelf, 0);
            m_editor->prompts().willChoose(file);
            m_editor->command("replace");
        }
        QCOMPARE(m_editor->prompts().errors.filter("is not the raw data").size(), 2);
    }

    void addsAndRemovesAnEffectOnBothDevices() {
        const SpeakerEffect beep{7, {30, 31, 32}};
        m_editor->pick(Shelf::SpeakerEffects, 0);
        QVERIFY(m_editor->import("add", m_editor->file("beep.pcs", encodeSpeakerEffect(beep)))
                    .contains("5 effects instead of 4"));
        QVERIFY(m_editor->saved().set().audio->speakerEffect(4) == beep);
        QCOMPARE(audio().adLibEffect(4)->priority, 7);
        m_editor->pick(Shelf::SpeakerEffects, 0);
        m_editor->prompts().willAnswer("Remove and Renumber");
        m_editor->command("remove");
        QVERIFY(audio().speakerEffect(3) == beep);
        QVERIFY(audio().adLibEffect(0) == sampleAudio().adLibEffect(1));
        QVERIFY(audio().music(0) == sampleAudio().music(0));
        QVERIFY(haveSameAssets(m_editor->saved().set(), m_editor->set()));
    }

    void emptiesOrRemovesASoundOfEachKind() {
        for (const Shelf shelf : {Shelf::Samples, Shelf::AdLibEffects, Shelf::SpeakerEffects, Shelf::Music}) {
            for (const bool renumber : {false, true}) {
                const auto before = assetsOn(m_editor->set(), shelf);
                m_editor->pick(shelf, 0);
                m_editor->prompts().willAnswer(renumber ? "Remove and Renumber" : "Leave Empty");
                m_editor->command("remove");
                const auto after = assetsOn(m_editor->set(), shelf);
                QCOMPARE(after.size(), before.size() - (renumber ? 1 : 0));
                if (renumber)
                    QVERIFY(after.front().second == before[1].second);
                else
                    QCOMPARE(Signal(renderSound(shelf, after.front().second, 0).samples).peak(), 0.0);
                QVERIFY(after.back().second == before.back().second);
                m_editor->checkOneStep();
            }
        }
    }

    void drawsAPitchCurveInOneStep() {
        for (const Shelf shelf : {Shelf::AdLibEffects, Shelf::SpeakerEffects}) {
            m_editor->pick(shelf, 3);
            auto& pitch = m_editor->part<PitchEditor>();
            QTest::mousePress(&pitch, Qt::LeftButton, {}, pitch.chart().bottomLeft() + QPoint(0, 3));
            QTest::mouseMove(&pitch, pitch.chart().topRight());
            QTest::mouseRelease(&pitch, Qt::LeftButton, {}, pitch.chart().topRight());
        }
        QCOMPARE(m_editor->document().undoStack().count(), 2);
        const Bytes rising = audio().adLibEffect(3)->steps;
        QVERIFY(rising[0] == 1 && rising[1] > 100 && rising[1] < 150 && rising[2] == 255);
        auto& pitch = m_editor->part<PitchEditor>();
        QTest::mouseClick(&pitch, Qt::RightButton, {}, pitch.chart().center());
        QTest::keyClick(&m_editor->part<QSpinBox>("length"), Qt::Key_Up);
        QTest::keyClick(&m_editor->part<QSpinBox>("priority"), Qt::Key_Up);
        QVERIFY((audio().speakerEffect(3) == SpeakerEffect{14, {254, 0, 4, 0}}));
        QVERIFY(asText(audio().chunks[3].view()).ends_with("!ID!"));
    }

    void changesTheOctaveAndKeepsTheInstrument() {
        auto& octave = m_editor->part<QSpinBox>("octave");
        m_editor->pick(Shelf::SpeakerEffects, 1);
        QVERIFY(!octave.isVisible());
        m_editor->pick(Shelf::AdLibEffects, 1);
        QTest::keyClick(&octave, Qt::Key_Up);
        AdLibEffect higher = *sampleAudio().adLibEffect(1);
        ++higher.block;
        QVERIFY(audio().adLibEffect(1) == higher);
        m_editor->checkOneStep();
        QCOMPARE(octave.value(), 4);
    }

    void exportsAllAsWavOrRaw() {
        const Scratch folder;
        m_editor->exportAll("WAV", folder.path());
        QCOMPARE(entriesOf(folder.path()).size(), 11U);
        const Wave beep = must(decodeWav(must(readFile(folder / "speaker-001.wav")), ""));
        WW_COMPARE_NEAR(Signal(beep.samples).between(0.001, 0.007).hertz(), speakerHertz(40), 15);
        const Scratch raw;
        m_editor->exportAll("Raw Data", raw.path());
        QCOMPARE(must(readFile(raw / "adlib-003.bin")), encodeAdLibEffect(*audio().adLibEffect(3)));
        m_editor->import("importFolder", raw.path());
        QVERIFY(!m_editor->document().isModified());
    }

    void exportsAPortsOwnMusicAsItIs() {
        GameSet set = sampleSet();
        const Bytes ogg = must(readFile(tone("tune.ogg", int{SF_FORMAT_OGG} | SF_FORMAT_VORBIS, 8000, 1)));
        set.audio->chunks[set.audio->firstMusicChunk()] = Blob(Bytes(ogg));
        m_editor.reset();
        m_editor = std::make_unique<BrowserDriver>(BrowserDriver::Browser::Audio, set);
        const Scratch folder;
        m_editor->exportAll("WAV", folder.path());
        QCOMPARE(must(readFile(folder / "music-000.bin")), ogg);
    }
};

WW_TEST(AudioBrowserTest)
#include "audio_browser_test.moc"
