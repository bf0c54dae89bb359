#include "tests/engine/audio/heap_watch.h"
#include "tests/support/listening/test_sounds.h"
#include "tests/support/test.h"

#include <atomic>
#include <random>
#include <thread>

namespace ww::test {

class SoundSystemTest : public QObject {
    Q_OBJECT

    static constexpr int kTone = 1;
    static constexpr int kSampled = 2;

    static std::shared_ptr<const SoundBank> newBank() {
        auto bank = std::make_shared<SoundBank>();
        bank->effects[kTone] = steadyEffect(216, 29);
        addSampledEffect(*bank, kSampled, sineSample(10, 1400));
        bank->samples.push_back(sineSample(14, 1400));
        bank->tracks = {melody({{144, 700, 7}})};
        return bank;
    }

    static void callAtRandom(SoundSystem& system, std::mt19937& random) {
        const auto below = [&](std::size_t limit) { return static_cast<int>(random() % limit); };
        const std::array<std::function<void()>, 8> calls{
            [&] { system.setBank(below(8) == 0 ? nullptr : newBank()); },
            [&] {
                system.setSettings({kEffectDevices[below(kEffectDevices.size())].device,
                                    kSampleDevices[below(kSampleDevices.size())].device, below(4) != 0, below(101),
                                    below(101), below(8) == 0, below(2) == 0});
            },
            [&] { system.setListener(centreOf({below(64), below(64)}), below(360)); },
            [&] { system.play({below(4), centreOf({below(64), below(64)})}); },
            [&] { system.playSample(below(3)); },
            [&] { system.stopEffects(); },
            [&] { system.playMusic(below(2)); },
            [&] { system.setMusicPaused(below(2) == 0); },
        };
        calls[below(calls.size())]();
    }

private slots:
    void renderingNeitherAllocatesNorFrees() {
        QVERIFY(heapCallsDuring([] { newBank(); }) > 0);
        SoundSystem system;
        std::mt19937 random(3);
        StereoSamples buffer(256);
        double peak = 0;
        for (int round = 0; round < 1500; ++round) {
            callAtRandom(system, random);
            QCOMPARE(heapCallsDuring([&] { system.render(buffer); }), 0);
            peak = std::max(peak, Signal(buffer).peak());
        }
        QVERIFY(peak > 0.1);
    }

    void theLastOrdersWinAgainstARunningOutput() {
        SoundSystem system;
        std::atomic<int> buffers = 0;
        {
            const std::jthread output([&](const std::stop_token& token) {
                for (StereoSamples buffer(32); !token.stop_requested(); ++buffers)
                    system.render(buffer);
            });
            std::mt19937 random(4);
            for (int call = 0; call < 5000 || buffers < 100; ++call)
                callAtRandom(system, random);
            system.setBank(newBank());
            system.setSettings({});
            system.playMusic(0);
        }
        WW_COMPARE_NEAR(listen(system, 0.3).between(0.15, 0.3).hertz(), adLibHertz(144, 5), 0.1);
    }

    void reportsWhetherTheSynthesizedVoiceIsBusy() {
        SoundSystem system;
        system.setBank(newBank());
        record(system, 0.01);
        system.play({kSampled});
        QVERIFY(!system.isVoiceBusy());
        system.play({kTone});
        QVERIFY(system.isVoiceBusy());
        record(system, 0.19);
        QVERIFY(system.isVoiceBusy());
        record(system, 0.02);
        QVERIFY(!system.isVoiceBusy());
    }

    void tellsHowLongAnEffectHoldsTheVoice() {
        SoundSystem system;
        QCOMPARE(system.voiceTics(kTone), 0);
        system.setBank(newBank());
        QCOMPARE(system.voiceTics(kTone), 15);
        QCOMPARE(system.voiceTics(kSampled), 0);
        system.setSettings({.samples = SampleDevice::Off});
        QCOMPARE(system.voiceTics(kSampled), 7);
    }

    void withNoOutputNothingIsBusyOrPilesUp() {
        SoundSystem system;
        system.setBank(newBank());
        for (int i = 0; i < 5000; ++i)
            system.play({kTone});
        system.playMusic(0);
        QVERIFY(!system.isVoiceBusy());

        system.reset(44100);
        const auto signal = Signal(record(system, 0.15, 44100), Side::Left, 44100).between(0.05, 0.15);
        QVERIFY(signal.strengthAt(adLibHertz(144, 5)) > 0.2);
        QVERIFY(signal.strengthAt(adLibHertz(216, 5)) < 0.001);
    }

    void aStopCancelsOnlyEarlierRequests() {
        SoundSystem system;
        system.setBank(newBank());
        system.play({kTone});
        system.stopEffects();
        system.play({kSampled});
        const Signal signal = listen(system, 0.15).between(0.05, 0.15);
        QVERIFY(signal.strengthAt(kBlasterHertz / 10) > 0.4);
        QVERIFY(signal.strengthAt(adLibHertz(216, 5)) < 0.001);
    }

    void auditionsASampleThatNoEffectUses() {
        SoundSystem system;
        system.setBank(newBank());
        system.setSettings(settingsFor(SampleDevice::SoundSource));
        system.playSample(1);
        WW_COMPARE_NEAR(listen(system, 0.15).between(0.05, 0.15).hertz(), 7000.0 / 14, 0.1);
    }

    void aSoundtrackKeepsTheGamesTime() {
        Soundtrack soundtrack(newBank(), {.music = false}, 0);
        const GameState state;
        for (int frame = 0; frame < 700; ++frame)
            soundtrack.addFrame(state, frame % 560 == 70 ? Events{.sounds = {{kSampled}}} : Events(), 1);
        const Signal signal(std::move(soundtrack).finish());
        QCOMPARE(signal.seconds(), 10.0);
        const auto onsets = signal.onsets(0.1);
        QCOMPARE(onsets.size(), 2U);
        WW_COMPARE_NEAR(onsets[0], 1.002, 0.001);
        WW_COMPARE_NEAR(onsets[1] - onsets[0], 8, 0.0002);
    }
};

WW_TEST(SoundSystemTest)

}  // namespace ww::test

#include "sound_system_test.moc"
