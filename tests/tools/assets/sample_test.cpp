#include "engine/audio/make_sound_bank.h"
#include "engine/rules/definitions.h"
#include "formats/exchange/samples.h"
#include "tests/support/listening/test_sounds.h"
#include "tests/support/midi_file.h"
#include "tests/support/sets/sample_set.h"
#include "tests/support/test.h"
#include "tools/assets/effect_instrument.h"
#include "tools/assets/listing.h"
#include "tools/assets/pitch_curve.h"
#include "tools/assets/sample_edits.h"
#include "tools/assets/sample_pitch.h"
#include "tools/assets/sound_preview.h"
#include "tools/project/project.h"

#include <sndfile.h>

#include <numbers>

using namespace ww;
using namespace ww::test;

class SampleTest : public QObject {
    Q_OBJECT

    /// With `overtones`, its second and third harmonics are the louder.
    static Wave tone(double hertz, int rate, double seconds, double overtones = 0) {
        Wave wave{rate};
        for (int at = 0; at < rate * seconds; ++at) {
            const double angle = 2 * std::numbers::pi * hertz * at / rate;
            wave.samples.push_back(static_cast<std::int16_t>(
                7000 * (std::sin(angle) + overtones * (std::sin(2 * angle) + std::sin(3 * angle)))));
        }
        return wave;
    }

    static Bytes oggOf(const Wave& wave) {
        const Scratch folder;
        SF_INFO info{.samplerate = wave.sampleRate, .channels = 1, .format = int{SF_FORMAT_OGG} | SF_FORMAT_VORBIS};
        SNDFILE* file = sf_open(toUtf8(folder / "a.ogg").c_str(), SFM_WRITE, &info);
        sf_write_short(file, wave.samples.data(), std::ssize(wave.samples));
        sf_close(file);
        return must(readFile(folder / "a.ogg"));
    }

private slots:
    void trimsFadesAndNormalises() {
        const Bytes samples{128, 129, 168, 88, 168, 88, 168, 128};
        QCOMPARE(audiblePart(samples), (SampleRange{2, 7}));
        QCOMPARE(keptPart(samples, {2, 4}), (Bytes{168, 88}));
        QCOMPARE(withoutPart(samples, {1, 7}), (Bytes{128, 128}));
        QCOMPARE(fadedIn(samples, {2, 7}), (Bytes{128, 129, 128, 118, 148, 98, 168, 128}));
        QCOMPARE(fadedOut(samples, {2, 7}), (Bytes{128, 129, 168, 98, 148, 118, 128, 128}));
        QCOMPARE(normalised(samples, {0, 8}), (Bytes{128, 131, 255, 1, 255, 1, 255, 128}));
        QCOMPARE(normalised(Bytes(4, 128), {0, 4}), Bytes(4, 128));
    }

    void findsThePitchOfAnyTone() {
        for (int step = 0; step < 40; ++step) {
            const double hertz = 80 * std::exp2(step / 9.0);
            const Bytes samples = must(samplesOfWave(tone(hertz, 7000, 0.1, hertz < 700 ? 1.5 : 0)));
            for (const double found : pitchesOfSample(samples))
                WW_COMPARE_NEAR(found, hertz, hertz * 0.025);
        }
    }

    void derivedEffectsFollowTheSampleOnBothDevices() {
        Wave wave = tone(300, 7000, 0.3);
        wave.samples.resize(2800);
        std::ranges::copy(tone(600, 7000, 0.3).samples, std::back_inserter(wave.samples));
        Project project = Project::untitled(sampleSet());
        project.set().swap->setSound(0, must(samplesOfWave(wave)));
        const int priority = project.set().audio->adLibEffect(0)->priority;
        must(deriveEffect(project, 0, 0));
        QCOMPARE(project.set().audio->adLibEffect(0)->priority, priority);
        for (const Shelf shelf : {Shelf::AdLibEffects, Shelf::SpeakerEffects}) {
            const Signal sound(renderSound(shelf, *assetAt(project.set(), {shelf, 0}), 0).samples);
            for (const auto& [from, hertz] : {std::pair(0.05, 300), {0.45, 600}}) {
                const Signal part = sound.between(from, from + 0.1);
                QCOMPARE_GT(part.strengthAt(hertz), 3 * part.strengthAt(hertz * 1.06));
            }
            QCOMPARE_LT(sound.between(0.37, 0.39).rms(), sound.between(0.1, 0.2).rms() / 10);
        }
        QCOMPARE(errorOf(deriveEffect(project, 1, 0)), "digitized sound 1 is silent");
    }

    void eachSettingOfAnInstrumentChangesOnlyItself() {
        const Asset plain = withPitchCurve(Shelf::AdLibEffects, {}, {{90, 80}});
        for (const InstrumentSetting& setting : instrumentSettings()) {
            for (const int value : {0, setting.most}) {
                const Asset changed = withSetting(plain, FmOperator::Carrier, setting, value);
                for (const InstrumentSetting& other : instrumentSettings()) {
                    QCOMPARE(settingOf(changed, FmOperator::Carrier, other),
                             other.id == setting.id ? value : settingOf(plain, FmOperator::Carrier, other));
                    QCOMPARE(settingOf(changed, FmOperator::Modulator, other),
                             settingOf(plain, FmOperator::Modulator, other));
                }
            }
        }
    }

    void theGamePlaysMusicThatAModHolds_data() {
        QTest::addColumn<Bytes>("file");
        QTest::addColumn<QString>("form");
        const Bytes midi = midiFile({MidiTrack().at(0, {0xC0, 78}).note(0, 480, 69)});
        Bytes counted;
        appendNumber(counted, midi.size(), 2);
        appendBytes(counted, midi);
        QTest::newRow("MIDI") << midi << "MIDI";
        QTest::newRow("MIDI after its length") << counted << "MIDI";
        QTest::newRow("WAV") << must(encodeWav(tone(440, 22'050, 0.5))) << "WAV";
        QTest::newRow("Ogg") << oggOf(tone(440, 44'100, 0.5)) << "Ogg";
    }

    void theGamePlaysMusicThatAModHolds() {
        QFETCH(Bytes, file);
        QFETCH(QString, form);
        GameSet set = sampleSet();
        set.audio->chunks[set.audio->firstMusicChunk()] = Blob(file);
        const SoundBank fallback{.tracks = {melody({{100, 300}})}};
        SoundSystem system;
        system.setBank(makeSoundBank(set, Definitions::builtIn(Edition::Registered), &fallback));
        system.playMusic(0);
        const Signal sound = listen(system, 1);
        WW_COMPARE_NEAR(sound.between(0.1, 0.4).hertz(), 440, 1);
        WW_COMPARE_NEAR(sound.between(0.6, 0.9).hertz(), 440, 1);
        system.setMusicPaused(true);
        QCOMPARE_LT(listen(system, 0.4).between(0.3, 0.4).rms(), 0.002);
        const QString summary = text(summaryOf(Project::untitled(set), Shelf::Music, {Blob(file)}));
        QVERIFY2(summary.startsWith("0.50 s") && summary.contains(form), qPrintable(summary));
    }

    void theGamePlaysSoundsThatAModHoldsAsFiles() {
        GameSet set = sampleSet();
        set.swap->setSound(0, oggOf(tone(440, 22'050, 0.5)));
        set.audio->chunks[2 * set.audio->effectCount + 1] = Blob(must(encodeWav(tone(440, 11'025, 0.5))));
        const auto bank = makeSoundBank(set, Definitions::builtIn(Edition::Registered));
        for (const int effect : {1, 21})
            WW_COMPARE_NEAR(Signal(mixEffect(*bank, {}, {effect})).between(0.1, 0.4).hertz(), 440, 4);
    }
};

WW_TEST(SampleTest)
#include "sample_test.moc"
