#include "formats/exchange/wav.h"
#include "tests/support/listening/test_sounds.h"
#include "tests/tools/cli/command.h"

namespace ww::test {

class SoundFilesTest : public QObject {
    Q_OBJECT

    CommandBench m_bench;

    [[nodiscard]] Signal written(Side side = Side::Left) const {
        return Signal(must(decodeWav(must(readFile(m_bench.path("out.wav"))), "out.wav")).samples, side);
    }

private slots:
    /// The pistol, effect 24, has another pitch on each kind of device.
    void initTestCase() {
        GameSet set = sampleSet();
        set.audio = AudioFile::blank(87, 27);
        for (const int effect : {12, 24}) {
            set.audio->setSpeakerEffect(effect, steadyEffect(50, 42).speaker);
            set.audio->setAdLibEffect(effect, steadyEffect(144, 42).adLib);
        }
        set.swap->setSound(5, sineSample(20, 2100));
        must(set.audio->setMusic(3, melody({{216, 699, 0}})));
        must(set.audio->setMusic(4, {std::vector<MusicEvent>(43, {0xB1, 0x31, 42'000})}));
        m_bench.add("set", set);
        m_bench.add("maps", setOfOneMap(sampleMap("Alone", 0)));
    }

    void eachDevicePlaysItsOwnVersion_data() {
        QTest::addColumn<double>("hertz");
        QTest::newRow("speaker") << speakerHertz(50);
        QTest::newRow("adlib") << adLibHertz(144, 5);
        QTest::newRow("sb") << kBlasterHertz / 20;
        QTest::newRow("sbpro") << kBlasterHertz / 20;
        QTest::newRow("disney") << 350.0;
        QTest::newRow("speaker-pcm") << 350.0;
    }

    void eachDevicePlaysItsOwnVersion() {
        QFETCH(double, hertz);
        QCOMPARE(m_bench.run(QString("sound @set 24 -o @out.wav --device ") + QTest::currentDataTag()).err, "");
        WW_COMPARE_NEAR(written().between(0.05, 0.25).hertz(), hertz, 0.5);
        WW_COMPARE_NEAR(written().soundingSeconds(0.1), 0.3, 0.015);
    }

    void aSoundToTheLeftIsQuieterOnTheRight() {
        QCOMPARE(m_bench.run("sound @set 24 --right -3 -o @out.wav").status, 0);
        WW_COMPARE_NEAR(decibels(written(Side::Right).rms() / written(Side::Left).rms()), -12, 0.05);
    }

    void anEffectWithNoSampleFallsBack() {
        QCOMPARE(m_bench.run("sound @set 12 --device sb -o @out.wav").err,
                 "Effect 12 has no sample, so its AdLib version plays, as in the game.\n");
        WW_COMPARE_NEAR(written().between(0.05, 0.25).hertz(), adLibHertz(144, 5), 0.5);
    }

    void musicIsOneLoop() {
        QCOMPARE(m_bench.run("music @set 3 -o @out.wav").status, 0);
        QCOMPARE(written().seconds(), 1.0);
        WW_COMPARE_NEAR(written().between(0.1, 0.9).hertz(), adLibHertz(216, 5), 0.5);
    }

    void saysWhyThereIsNothingToPlay_data() {
        QTest::addColumn<QString>("message");
        QTest::newRow("sound @set 87") << "has no effect 87; its effects are 0 to 86";
        QTest::newRow("sound @set 2 --device adlib") << "effect 2 has nothing to play on device adlib";
        QTest::newRow("sound @maps 1") << "has no AUDIOT file, and so no effect 1";
        QTest::newRow("music @set 1") << "has no music in track 1; its tracks are 3, 4";
        QTest::newRow("music @set 4") << "track 4 lasts 42 minutes, over the limit of 30";
        QTest::newRow("music @maps 0") << "has no AUDIOT file, and so no music";
    }

    void saysWhyThereIsNothingToPlay() {
        QFETCH(QString, message);
        const ProgramRun run = m_bench.run(QTest::currentDataTag() + QString(" -o @never.wav"));
        QVERIFY2(run.err.contains(message), qPrintable(run.err));
        QCOMPARE(run.status, 2);
        QVERIFY(!std::filesystem::exists(m_bench.path("never.wav")));
    }
};

WW_TEST(SoundFilesTest)

}  // namespace ww::test

#include "sound_files_test.moc"
