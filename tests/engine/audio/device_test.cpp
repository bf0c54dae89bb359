#include "engine/audio/mixer.h"
#include "tests/support/listening/test_sounds.h"
#include "tests/support/test.h"

namespace ww::test {

class DeviceTest : public QObject {
    Q_OBJECT

private slots:
    void speakerPitchFollowsTheDivisor_data() {
        QTest::addColumn<int>("byte");
        QTest::addColumn<int>("rate");
        QTest::newRow("high") << 3 << 48000;
        QTest::newRow("middle") << 20 << 48000;
        QTest::newRow("lowest") << 255 << 48000;
        QTest::newRow("CD rate") << 100 << 44100;
        QTest::newRow("highest rate") << 100 << kHighestSampleRate;
    }

    // A wave that restarted at each repeat of the byte would be a multiple of 140 Hz.
    void speakerPitchFollowsTheDivisor() {
        QFETCH(int, byte);
        QFETCH(int, rate);
        const SoundBank bank{.effects = {{1, steadyEffect(static_cast<std::uint8_t>(byte), 140)}}};
        Mixer mixer(rate);
        mixer.setBank(&bank);
        mixer.setSettings(settingsFor(EffectDevice::Speaker));
        mixer.play({1});
        const Signal signal(record(mixer, 0.5, rate), Side::Left, rate);
        WW_COMPARE_NEAR(signal.between(0.1, 0.5).hertz() / speakerHertz(byte), 1, 1e-4);
    }

    void speakerIsSquareAndDoesNotAlias() {
        const SoundBank bank{.effects = {{1, steadyEffect(7, 70)}}};
        const auto signal = Signal(mixEffect(bank, settingsFor(EffectDevice::Speaker), {1})).between(0.1, 0.4);
        const double pitch = speakerHertz(7);
        const auto share = [&](double hertz) { return signal.strengthAt(hertz) / signal.strengthAt(pitch); };
        WW_COMPARE_NEAR(share(2 * pitch), 0, 0.001);
        WW_COMPARE_NEAR(share(3 * pitch), 1.0 / 3, 0.03);
        WW_COMPARE_NEAR(share(kDefaultSampleRate - 13 * pitch), 0, 0.001);
    }

    void adLibPitchFollowsByteAndBlock_data() {
        QTest::addColumn<int>("byte");
        QTest::addColumn<int>("block");
        QTest::newRow("low") << 200 << 3;
        QTest::newRow("high") << 255 << 7;
        QTest::newRow("only three bits of the block count") << 144 << 13;
    }

    void adLibPitchFollowsByteAndBlock() {
        QFETCH(int, byte);
        QFETCH(int, block);
        const SoundBank bank{.effects = {{1, steadyEffect(static_cast<std::uint8_t>(byte), 70, 1, block)}}};
        const Signal signal(mixEffect(bank, settingsFor(EffectDevice::AdLib), {1}));
        WW_COMPARE_NEAR(signal.between(0.1, 0.45).hertz() / adLibHertz(byte, block % 8), 1, 2e-4);
    }

    void adLibIgnoresTheStoredFeedback() {
        SoundBank bank{.effects = {{1, steadyEffect(144, 20)}}};
        bank.effects[1].adLib.instrument[2] = 0x10;
        bank.effects[1].adLib.instrument[4] = 0xF0;
        const auto plain = mixEffect(bank, {}, {1});
        bank.effects[1].adLib.instrument[10] = 0x0F;
        QVERIFY(Signal(plain).between(0.02, 0.12).strengthAt(adLibHertz(144, 5)) > 0.05);
        QVERIFY(mixEffect(bank, {}, {1}) == plain);
    }

    void effectsStepAt140HertzAndDropTheLastByte_data() {
        QTest::addColumn<EffectDevice>("device");
        QTest::newRow("speaker") << EffectDevice::Speaker;
        QTest::newRow("AdLib") << EffectDevice::AdLib;
    }

    void effectsStepAt140HertzAndDropTheLastByte() {
        QFETCH(EffectDevice, device);
        SoundBank bank{.effects = {{1, steadyEffect(device == EffectDevice::Speaker ? 20 : 200, 141, 1, 7)}}};
        for (Bytes* steps : {&bank.effects[1].speaker.steps, &bank.effects[1].adLib.steps})
            std::fill_n(steps->begin() + 35, 35, 0);
        const Signal signal(mixEffect(bank, settingsFor(device), {1}));
        const auto onsets = signal.onsets(0.06);
        QCOMPARE(onsets.size(), 2U);
        WW_COMPARE_NEAR(onsets[1] - onsets[0], 0.5, 0.001);
        WW_COMPARE_NEAR(signal.soundingSeconds(0.06), 1, 0.002);
    }

    void samplesPlayAtTheDevicesRate_data() {
        QTest::addColumn<SampleDevice>("device");
        QTest::addColumn<double>("rate");
        QTest::newRow("Sound Blaster") << SampleDevice::SoundBlaster << kBlasterHertz;
        QTest::newRow("Sound Blaster Pro") << SampleDevice::SoundBlasterPro << kBlasterHertz;
        QTest::newRow("Sound Source") << SampleDevice::SoundSource << 7000.0;
        QTest::newRow("speaker") << SampleDevice::Speaker << 7000.0;
    }

    void samplesPlayAtTheDevicesRate() {
        QFETCH(SampleDevice, device);
        QFETCH(double, rate);
        SoundBank bank;
        addSampledEffect(bank, 1, sineSample(10, 14000));
        AudioSettings settings = settingsFor(device);
        settings.music = false;  // So the sample itself must speed the timer up.
        const Signal signal(mixEffect(bank, settings, {1}));
        WW_COMPARE_NEAR(signal.between(0.1, 1.9).hertz(), rate / 10, 0.01);
        WW_COMPARE_NEAR(signal.soundingSeconds(0.08), 14000 / rate, 0.003);
    }

    void speakerSamplesKeepOnlyTheTopBit() {
        SoundBank bank;
        addSampledEffect(bank, 1, sineSample(10, 700));
        Bytes faint = bank.samples[0];
        for (std::uint8_t& byte : faint)
            byte = byte >= 128 ? 128 : 127;
        addSampledEffect(bank, 2, faint);
        addSampledEffect(bank, 3, Bytes(7000, 128));
        const AudioSettings settings = settingsFor(SampleDevice::Speaker);
        QVERIFY(mixEffect(bank, settings, {1}) == mixEffect(bank, settings, {2}));
        // Silence holds the cone out, which must not be left in the mix as DC.
        QCOMPARE(Signal(mixEffect(bank, settings, {3})).between(0.2, 0.9).peak(), 0.0);
    }

    void soundSourceQueueHoldsSixteenBytes() {
        const Bytes sample = sineSample(10, 26);
        SampleVoices voices;
        SoundSourceFifo fifo;
        QVERIFY(voices.start(sample, 1, std::nullopt, false));
        fifo.fillFrom(voices);
        for (int i = 0; i < 9; ++i)
            QVERIFY(fifo.pop());
        fifo.fillFrom(voices);
        QVERIFY(voices.isPlaying());

        // The voice is free as soon as its last byte is queued, with 16 still to be heard.
        QVERIFY(fifo.pop());
        fifo.fillFrom(voices);
        QVERIFY(!voices.isPlaying());
        int queued = 0;
        while (fifo.pop())
            ++queued;
        QCOMPARE(queued, 16);
    }

    void timerRunsAsFastAsTheSoundsNeed_data() {
        QTest::addColumn<SampleDevice>("device");
        QTest::addColumn<bool>("music");
        QTest::addColumn<int>("whilePlaying");
        QTest::addColumn<int>("afterwards");
        QTest::newRow("DMA needs none") << SampleDevice::SoundBlaster << false << 140 << 140;
        QTest::newRow("music") << SampleDevice::SoundBlaster << true << 700 << 700;
        QTest::newRow("Sound Source") << SampleDevice::SoundSource << false << 700 << 140;
        QTest::newRow("speaker") << SampleDevice::Speaker << true << 7000 << 700;
    }

    void timerRunsAsFastAsTheSoundsNeed() {
        QFETCH(SampleDevice, device);
        QFETCH(bool, music);
        SoundBank bank;
        addSampledEffect(bank, 1, sineSample(10, 700));
        Mixer mixer(kDefaultSampleRate);
        mixer.setBank(&bank);
        mixer.setSettings({.samples = device, .music = music});
        mixer.play({1});
        QTEST(static_cast<int>(mixer.timerRate()), "whilePlaying");
        record(mixer, 0.2);
        QTEST(static_cast<int>(mixer.timerRate()), "afterwards");
    }

    void timerKeepsItsBeatsWhenTheRateChanges() {
        InterruptTimer timer;
        int effectSteps = 0;
        int musicTicks = 0;
        for (int slice = 0; slice < 3 * 7000; ++slice) {
            const auto work =
                timer.advance(slice / 37 % 2 == 0 ? InterruptTimer::Rate::Music : InterruptTimer::Rate::SpeakerSamples);
            effectSteps += work.effectStep ? 1 : 0;
            musicTicks += work.musicTick ? 1 : 0;
        }
        QCOMPARE(effectSteps, 3 * 140);
        QCOMPARE(musicTicks, 3 * 700);
    }

    void tailIsCutAtOneSecondWithoutAClick() {
        SoundBank bank{.effects = {{1, steadyEffect(144, 14)}}};
        // It never releases. Key off also drops to block 0, so it needs the highest multiplier to stay audible.
        bank.effects[1].adLib.instrument[7] = 0;
        bank.effects[1].adLib.instrument[1] = 0x2F;
        const auto samples = mixEffect(bank, {}, {1});
        QVERIFY(Signal(samples).between(0.8, 1.05).strengthAt(15 * adLibHertz(144, 0)) > 0.1);
        QVERIFY(Signal(samples).seconds() <= 1.1);
        QCOMPARE(samples.back(), 0);
    }
};

WW_TEST(DeviceTest)

}  // namespace ww::test

#include "device_test.moc"
