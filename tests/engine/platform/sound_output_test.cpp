#include "engine/platform/sound_output.h"

#include "tests/support/listening/test_sounds.h"
#include "tests/support/test.h"

#include <QFileInfo>

#include <cstring>

namespace ww::test {

class SoundOutputTest : public QObject {
    Q_OBJECT

    static void giveATone(SoundSystem& system) {
        system.setBank(std::make_shared<SoundBank>(SoundBank{.effects = {{1, steadyEffect(20, 43)}}}));
        system.setSettings(settingsFor(EffectDevice::Speaker));
    }

private slots:
    void cleanup() {
        qunsetenv("SDL_AUDIODRIVER");
        qunsetenv("SDL_DISKAUDIOFILE");
    }

    void theDeviceReceivesTheMix() {
        const Scratch scratch;
        const Path capture = scratch / "capture.raw";
        qputenv("SDL_AUDIODRIVER", "disk");
        qputenv("SDL_DISKAUDIOFILE", toUtf8(capture).c_str());
        SoundSystem system;
        giveATone(system);
        auto output = must(SoundOutput::open(system));
        // Two buffers, and the mixer's 10 ms, stay under 50 ms.
        QVERIFY(output->bufferSeconds() < 0.02);

        const auto captured = [&] { return QFileInfo(pathText(capture)).size(); };
        QTRY_VERIFY_WITH_TIMEOUT(captured() > 0, 60000);
        system.play({1});
        const qint64 halfASecondOn = captured() + system.sampleRate() * 2;
        QTRY_VERIFY_WITH_TIMEOUT(captured() > halfASecondOn && !system.isVoiceBusy(), 60000);
        output.reset();

        const Bytes bytes = must(readFile(capture));
        StereoSamples samples(bytes.size() / 2);
        std::memcpy(samples.data(), bytes.data(), 2 * samples.size());
        const Signal signal(samples, Side::Right, system.sampleRate());
        const double onset = signal.onsets(0.06).at(0);
        WW_COMPARE_NEAR(signal.between(onset + 0.05, onset + 0.25).hertz(), speakerHertz(20), 0.1);
        WW_COMPARE_NEAR(signal.soundingSeconds(0.06), 0.3, 0.002);
    }

    void withNoDeviceItSaysSoAndTheGameGoesOn_data() {
        QTest::addColumn<QByteArray>("driver");
        QTest::newRow("no driver") << QByteArray("absent");
        QTest::newRow("the device does not open") << QByteArray("disk");
    }

    void withNoDeviceItSaysSoAndTheGameGoesOn() {
        QFETCH(QByteArray, driver);
        const Scratch scratch;
        qputenv("SDL_AUDIODRIVER", driver);
        qputenv("SDL_DISKAUDIOFILE", toUtf8(scratch / "absent/capture.raw").c_str());
        SoundSystem system;
        giveATone(system);
        QVERIFY(errorOf(SoundOutput::open(system)).startsWith("No sound device, so playing in silence ("));
        system.play({1});
        QVERIFY(!system.isVoiceBusy());
    }
};

WW_TEST(SoundOutputTest)

}  // namespace ww::test

#include "sound_output_test.moc"
