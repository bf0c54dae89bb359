#include "engine/audio/mixer.h"
#include "tests/support/listening/test_sounds.h"
#include "tests/support/test.h"

#include <random>

namespace ww::test {

using Disturbance = std::function<void(Mixer&)>;

class MixTest : public QObject {
    Q_OBJECT

    static SoundBank threeVoices() {
        SoundBank bank{.effects = {{1, steadyEffect(216, 140)}}, .tracks = {melody({{144, 7000, 0}})}};
        addSampledEffect(bank, 2, sineSample(10, 7000));
        return bank;
    }

    static void playAll(Mixer& mixer, const SoundBank& bank) {
        mixer.setBank(&bank);
        mixer.playMusic(0);
        mixer.play({1});
        mixer.play({2});
    }

private slots:
    void volumesAreSeparate_data() {
        QTest::addColumn<AudioSettings>("settings");
        QTest::addColumn<double>("music");
        QTest::addColumn<double>("effects");
        QTest::newRow("music at half") << AudioSettings{.musicVolume = 50} << 0.25 << 1.0;
        QTest::newRow("effects at half") << AudioSettings{.effectVolume = 50} << 1.0 << 0.25;
        QTest::newRow("out of range") << AudioSettings{.musicVolume = -5, .effectVolume = 900} << 0.0 << 1.0;
        QTest::newRow("muted") << AudioSettings{.muted = true} << 0.0 << 0.0;
    }

    void volumesAreSeparate() {
        QFETCH(AudioSettings, settings);
        QFETCH(double, music);
        QFETCH(double, effects);
        const SoundBank bank = threeVoices();
        Mixer mixer(kDefaultSampleRate);
        playAll(mixer, bank);
        const Signal full = listen(mixer, 0.2).between(0.05, 0.2);
        mixer.setSettings(settings);
        const Signal changed = listen(mixer, 0.2).between(0.05, 0.2);
        const auto gainAt = [&](double hertz) { return changed.strengthAt(hertz) / full.strengthAt(hertz); };
        WW_COMPARE_NEAR(gainAt(adLibHertz(144, 5)), music, 0.03);
        WW_COMPARE_NEAR(gainAt(adLibHertz(216, 5)), effects, 0.03);
        WW_COMPARE_NEAR(gainAt(kBlasterHertz / 10), effects, 0.03);
    }

    void aLoudMixIsTurnedDownInsteadOfClipped() {
        SoundBank bank;
        addSampledEffect(bank, 1, sineSample(20, 3500));
        Mixer mixer(kDefaultSampleRate);
        mixer.setBank(&bank);
        mixer.setSettings({.mixSamples = true});
        for (int i = 0; i < SampleVoices::kMostAtOnce; ++i)
            mixer.play({1});
        const Signal signal = listen(mixer, 0.4);
        WW_COMPARE_NEAR(signal.peak(), 0.97, 0.001);
        const Signal steady = signal.between(0.1, 0.4);
        QVERIFY(steady.strengthAt(kBlasterHertz / 20) > 0.85);
        QVERIFY(steady.strengthAt(3 * kBlasterHertz / 20) < 0.005);
    }

    void noBurstGetsPastTheLimiter() {
        std::mt19937 random(1);
        std::uniform_real_distribution<float> level(-1, 1);
        Limiter limiter(kDefaultSampleRate);
        float peak = 0;
        for (int frame = 0; frame < 200000; ++frame) {
            const float loudness = random() % 5000 == 0 ? 8.0F : 1.2F;
            const Stereo out = limiter.next(Stereo{level(random), level(random)} * loudness);
            peak = std::max({peak, std::abs(out.left), std::abs(out.right)});
        }
        WW_COMPARE_NEAR(peak, Limiter::kCeiling, 1e-5);
    }

    void changesDoNotClick_data() {
        QTest::addColumn<Disturbance>("change");
        QTest::newRow("start and end") << Disturbance([](Mixer&) {});
        QTest::newRow("stop") << Disturbance([](Mixer& mixer) { mixer.stopEffects(); });
        QTest::newRow("replace") << Disturbance([](Mixer& mixer) { mixer.play({2}); });
        QTest::newRow("mute") << Disturbance([](Mixer& mixer) { mixer.setSettings({.muted = true}); });
        QTest::newRow("walk away") << Disturbance(
            [](Mixer& mixer) { mixer.setListener(Eye::behind(centreOf({30, 30}), 0)); });
        QTest::newRow("change device") << Disturbance(
            [](Mixer& mixer) { mixer.setSettings({.samples = SampleDevice::SoundSource}); });
    }

    // The samples start and end at a crest. Cutting one there unsmoothed makes a step of 0.08 a frame.
    void changesDoNotClick() {
        QFETCH(Disturbance, change);
        const Bytes wave = sineSample(70, 400);
        SoundBank bank;
        addSampledEffect(bank, 1, Bytes(wave.begin() + 17, wave.begin() + 17 + 4 * 70));
        addSampledEffect(bank, 2, Bytes(wave.begin() + 52, wave.begin() + 52 + 4 * 70));
        Mixer mixer(kDefaultSampleRate);
        mixer.setBank(&bank);
        mixer.play({1, Point{}});
        auto samples = record(mixer, 2 * 70 / kBlasterHertz);
        change(mixer);
        std::ranges::copy(record(mixer, 0.1), std::back_inserter(samples));
        WW_COMPARE_NEAR(Signal(samples).between(0.005, 0.019).peak(), 0.5, 0.03);
        WW_COMPARE_NEAR(Signal(samples).steepestStep(), 0, 0.03);
    }

    void bufferSizesMakeNoDifference() {
        const SoundBank bank = threeVoices();
        Mixer whole(44100);
        Mixer inPieces(44100);
        playAll(whole, bank);
        playAll(inPieces, bank);
        const auto expected = record(whole, 0.3, 44100);
        StereoSamples actual(expected.size());
        std::mt19937 random(2);
        for (std::span<std::int16_t> rest = actual; !rest.empty();) {
            const std::size_t count = std::min<std::size_t>(rest.size(), 2 * (random() % 100));
            inPieces.render(rest.first(count));
            rest = rest.subspan(count);
        }
        QVERIFY(actual == expected);
    }

    // One effect step and the mixer's own delay. The device's buffers come on top.
    void everyDeviceSoundsWithinTenMilliseconds_data() {
        QTest::addColumn<QString>("device");
        for (const char* id : {"speaker", "adlib", "sb", "sbpro", "disney", "speaker-pcm"})
            QTest::newRow(id) << id;
    }

    void everyDeviceSoundsWithinTenMilliseconds() {
        QFETCH(QString, device);
        const SoundBank bank = threeVoices();
        Mixer mixer(kDefaultSampleRate);
        mixer.setBank(&bank);
        mixer.setSettings(settingsForDeviceId(device.toStdString()).value());
        record(mixer, 0.5001);  // Just too late for a step.
        mixer.play({2});
        WW_COMPARE_NEAR(listen(mixer, 0.05).onsets(0.02).at(0), 0.005, 0.005);
    }
};

WW_TEST(MixTest)

}  // namespace ww::test

#include "mix_test.moc"
