#include "formats/exchange/samples.h"
#include "formats/swap/swap_file.h"
#include "tests/support/listening/test_sounds.h"
#include "tests/support/test.h"
#include "tools/starter/sounds.h"

namespace ww::test {

class SoundScriptsTest : public QObject {
    Q_OBJECT

    static Result<starter::Sounds> made(const std::string& script) {
        const Scratch scratch;
        must(writeFile(scratch / "a.txt", asBytes("patch sine 0x21 0x21 0x3F 0 0 0xF0 0x0F 0x0F 0 0 0\n" + script)));
        return starter::makeSounds(scratch.path());
    }

    /// One second of one layer.
    static Signal layer(const std::string& wave, int hertz, int decay = 0) {
        const std::string pitch = std::to_string(hertz);
        const Bytes bytes =
            must(made("sample 0 layer " + wave + " 0 1 " + pitch + ' ' + pitch + " 1 " + std::to_string(decay)))
                .samples.at(0);
        StereoSamples stereo;
        for (const std::int16_t sample : waveOfSamples(bytes).samples)
            stereo.insert(stereo.end(), 2, sample);
        return Signal(stereo, Side::Left, kDigitizedSampleRate);
    }

private slots:
    void anEffectHasTheSameTuneOnBothDevices() {
        const AudioFile audio =
            must(made("effect 3 40 sine { times 2 sweep 400 400 1 hush 1 up 12 sweep 400 200 2 }")).audio;
        const std::array<double, 6> tune{400, 400, 0, 800, 600, 0};
        const SpeakerEffect speaker = audio.speakerEffect(3).value();
        const AdLibEffect adLib = audio.adLibEffect(3).value();
        QVERIFY(speaker.priority == 40 && adLib.priority == 40);
        QVERIFY(speaker.steps.size() == tune.size() && adLib.steps.size() == tune.size());
        for (std::size_t step = 0; step < tune.size(); ++step) {
            WW_COMPARE_NEAR(speaker.steps[step] == 0 ? 0 : speakerHertz(speaker.steps[step]), tune[step], 6);
            WW_COMPARE_NEAR(adLibHertz(adLib.steps[step], adLib.block), tune[step], 4);
        }
    }

    void aLayerHasItsWavesHarmonics() {
        const auto overtone = [](const Signal& tone, int number) {
            return tone.strengthAt(100 * number) / tone.strengthAt(100);
        };
        QCOMPARE(layer("sine", 100).seconds(), 1.0);
        WW_COMPARE_NEAR(layer("sine", 100).hertz(), 100, 0.5);
        WW_COMPARE_NEAR(overtone(layer("square", 100), 2), 0, 0.03);
        WW_COMPARE_NEAR(overtone(layer("square", 100), 3), 1 / 3.0, 0.03);
        // Rounding its peaks off with tanh(1.5 x) takes a saw's second harmonic down from a half.
        WW_COMPARE_NEAR(overtone(layer("saw", 100), 2), 0.378, 0.01);
        // A vowel is loudest at its first formant.
        QVERIFY(overtone(layer("i", 100), 3) > 3 * overtone(layer("i", 100), 7));
        QVERIFY(overtone(layer("a", 100), 7) > overtone(layer("a", 100), 3));
    }

    void noiseDiesAwayByItsDecay() {
        const Signal noise = layer("noise", 2000, 4);
        WW_COMPARE_NEAR(std::log(noise.between(0.4, 0.5).rms() / noise.between(0.65, 0.75).rms()), 1, 0.15);
    }

    void aSongPlaysItsNotesHoldsAndRests() {
        const AudioFile audio = must(made(R"(song { 2 5 } 140 part sine { play "a4 . -" up 12 play "c+4" })")).audio;
        QVERIFY(audio.music(2) == audio.music(5));
        const Signal song(mixTrack({.tracks = {audio.music(2).value()}}, 0));
        QCOMPARE(song.seconds(), 0.8);
        WW_COMPARE_NEAR(song.between(0.05, 0.35).hertz(), 440, 0.5);
        QVERIFY(song.between(0.45, 0.58).peak() < 0.001);
        WW_COMPARE_NEAR(song.between(0.62, 0.78).hertz(), 554.4, 0.5);
    }

    void blamesAMistakeOnItsLine_data() {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("message");
        QTest::newRow("no layers") << "sample 0 { }" << "a sample needs a layer";
        QTest::newRow("no note") << "song { 0 } 20 part sine play h4" << "\"h4\" is no note";
        QTest::newRow("uneven parts") << "song { 0 } 20 { part sine play \"a4 .\" part sine play a4 }"
                                      << "this part has 1 steps, and the one before 2";
        QTest::newRow("no such command") << "hum" << "there is no command \"hum\"";
        QTest::newRow("defined twice") << "define a { } define a { }" << "\"a\" is defined twice";
        QTest::newRow("no such argument") << "hush $long" << "there is no argument $long";
        QTest::newRow("no number") << "hush 1x" << "expected a number, not \"1x\"";
        QTest::newRow("cut short") << "effect 1" << "the file ends in the middle of a statement";
    }

    void blamesAMistakeOnItsLine() {
        QFETCH(QString, script);
        QFETCH(QString, message);
        QCOMPARE(errorOf(made(script.toStdString())).section("a.txt, ", 1), "line 2: " + message);
    }

    void definitionsTakeArgumentsAndConditions() {
        const AudioFile audio =
            must(made("let gap 2 define beep steps { sweep 400 400 $steps*2-1 if $steps-1 { hush $gap } }\n"
                      "effect 0 1 sine { beep 1 beep $gap+0 }"))
                .audio;
        QCOMPARE(audio.speakerEffect(0).value().steps, (Bytes{50, 50, 50, 50, 0, 0, 0}));
    }
};

WW_TEST(SoundScriptsTest)

}  // namespace ww::test

#include "sound_scripts_test.moc"
