#include "engine/audio/make_sound_bank.h"
#include "engine/replay/recording.h"
#include "formats/exchange/wav.h"
#include "formats/gameset/game_set.h"
#include "tests/support/listening/test_sounds.h"
#include "tests/support/open_set.h"
#include "tests/support/test.h"

namespace ww::test {

class SoundCommandsTest : public QObject {
    Q_OBJECT

    static constexpr int kPistol = 24;
    static constexpr int kPistolEntry = 5;

    Scratch m_scratch;
    GameSet m_shareware;

    [[nodiscard]] std::shared_ptr<const SoundBank> bank() const {
        return makeSoundBank(m_shareware, Definitions::builtIn(Edition::Shareware));
    }
    [[nodiscard]] Path output() const { return m_scratch / "out.wav"; }

    [[nodiscard]] ProgramRun run(const QString& line, std::string_view set = "data/shareware") const {
        std::filesystem::remove(output());
        QStringList arguments = line.split(' ');
        arguments.insert(1, pathText(dataPath(set)));
        return runCli(arguments << pathText(output()));
    }

    [[nodiscard]] Signal written(Side side = Side::Left) const {
        const Wave wave = must(decodeWav(must(readFile(output())), "out.wav"));
        return Signal(wave.samples, side, wave.sampleRate);
    }

private slots:
    void initTestCase() {
        WW_NEED_DATA();
        m_shareware = must(openGameSet(dataPath("data/shareware")));
    }

    void soundLastsAsLongAsItsData_data() {
        const auto bytes = static_cast<double>(m_shareware.swap->sound(kPistolEntry).size());
        const auto seconds = [](const auto& effect) { return static_cast<double>(effect->steps.size()) / 140; };
        QTest::addColumn<double>("seconds");
        QTest::addColumn<double>("tail");
        QTest::newRow("speaker") << seconds(m_shareware.audio->speakerEffect(kPistol)) << 0.1;
        QTest::newRow("adlib") << seconds(m_shareware.audio->adLibEffect(kPistol)) << 1.0;
        QTest::newRow("sb") << bytes / kBlasterHertz << 0.1;
        QTest::newRow("sbpro") << bytes / kBlasterHertz << 0.1;
        QTest::newRow("disney") << bytes / 7000 << 0.1;
        QTest::newRow("speaker-pcm") << bytes / 7000 << 0.1;
    }

    void soundLastsAsLongAsItsData() {
        QFETCH(double, seconds);
        QFETCH(double, tail);
        const ProgramRun result = run(QString("sound 24 --device %1 -o").arg(QTest::currentDataTag()));
        QCOMPARE(result.err, "");
        QCOMPARE(result.status, 0);
        WW_COMPARE_NEAR(written().seconds(), seconds + tail / 2, tail / 2);
        const AudioSettings settings = settingsForDeviceId(QTest::currentDataTag()).value();
        QCOMPARE(written().rms(), Signal(mixEffect(*bank(), settings, {kPistol})).rms());
    }

    void soundCanBePlaced() {
        QCOMPARE(run("sound 24 --right -3 -o").status, 0);
        WW_COMPARE_NEAR(decibels(written(Side::Right).rms() / written(Side::Left).rms()), -12, 0.05);
    }

    void soundSaysWhenItFallsBack() {
        QCOMPARE(run("sound 12 --device adlib -o").status, 0);
        const Bytes adLib = must(readFile(output()));
        QCOMPARE(run("sound 12 --device sb -o").err.trimmed(),
                 "Effect 12 has no sample, so its AdLib version plays, as in the game.");
        QVERIFY(must(readFile(output())) == adLib);
    }

    void musicIsOneLoop() {
        QCOMPARE(run("music 23 -o").status, 0);
        WW_COMPARE_NEAR(written().seconds(), 13249 / 700.0, 0.0001);
        QCOMPARE(written().rms(), Signal(mixTrack(*bank(), 23)).rms());
    }

    void replayPlaysTheLevelsMusicAndTheRunsEffects() {
        Recording recording{.frames = std::vector<RecordedFrame>(35)};
        recording.frames[10].input.buttons = button::kAttack;
        const Path inputs = m_scratch / "shot.txt";
        must(writeFile(inputs, asBytes(formatInputs(recording))));
        const auto replay = [&](const QStringList& options) {
            const QString set = pathText(dataPath("data/shareware"));
            return runCli(QStringList{"replay", set, "--inputs", pathText(inputs), "--audio", pathText(output())} +
                          options)
                .status;
        };

        QCOMPARE(replay({}), 0);
        QCOMPARE(written().seconds(), 2.0);
        const auto sounds = bank();
        const SoundBank firstLevelsOpening{.tracks = {{{sounds->track(3).begin(), sounds->track(3).begin() + 600}}}};
        QCOMPARE(written().between(0, 0.5).rms(), Signal(mixTrack(firstLevelsOpening, 0)).between(0, 0.5).rms());

        // The pistol goes off 12 tics into the attack, which starts at tic 40.
        QCOMPARE(replay({"--no-music"}), 0);
        WW_COMPARE_NEAR(written().onsets(0.01).at(0), 52.0 / 70, 0.01);
        WW_COMPARE_NEAR(written().peak(), Signal(mixEffect(*sounds, {}, {kPistol})).peak(), 0.01);
    }

    void refusesWhatIsNotThere_data() {
        QTest::addColumn<QString>("set");
        QTest::addColumn<QString>("message");
        const char* const shareware = "data/shareware";
        const char* const mapsOnly = "conformance/cases/ambush";
        QTest::newRow("sound 87 -o") << shareware << "has no effect 87; its effects are 0 to 86";
        QTest::newRow("sound 1 --device gus -o") << shareware << "speaker,adlib,sbpro,sb,disney,speaker-pcm";
        QTest::newRow("music 1 -o") << shareware << "has no music in track 1; its tracks are 0, 2, 3, 7, 9, 11,";
        QTest::newRow("sound 1 -o") << mapsOnly << "has no AUDIOT file";
        QTest::newRow("music 0 -o") << mapsOnly << "has no AUDIOT file";
    }

    void refusesWhatIsNotThere() {
        QFETCH(QString, set);
        QFETCH(QString, message);
        const ProgramRun result = run(QTest::currentDataTag(), set.toStdString());
        QCOMPARE(result.status, 2);
        QVERIFY2(result.err.contains(message), qPrintable(result.err));
        QVERIFY(!std::filesystem::exists(output()));
    }
};

WW_TEST(SoundCommandsTest)

}  // namespace ww::test

#include "sound_commands_test.moc"
