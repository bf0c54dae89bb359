#include "engine/audio/sound_bank.h"
#include "engine/audio/sound_system.h"

#include <benchmark/benchmark.h>

#include <numeric>

namespace ww::bench {
namespace {

constexpr int kBenchTone = 1;
constexpr int kBenchSample = 2;

/// The emulator does the same work whatever it plays, so a held chord costs as much as a real track.
std::shared_ptr<const SoundBank> busySoundBank() {
    constexpr std::array<std::uint8_t, 16> kOrgan{0x21, 0x21, 0x10, 0x00, 0xF0, 0xF0, 0x0F, 0x0F};
    const Bytes steps(140, 120);
    const Effect tone{.speaker = {1, steps}, .adLib = {1, kOrgan, 5, steps}};

    auto bank = std::make_shared<SoundBank>();
    bank->effects = {{kBenchTone, tone}, {kBenchSample, tone}};
    bank->effects[kBenchSample].sample = 0;
    Bytes& sawtooth = bank->samples.emplace_back(7000);
    std::iota(sawtooth.begin(), sawtooth.end(), std::uint8_t{0});
    bank->tracks = {{{{0x24, 0x21}, {0x64, 0xF0}, {0xA1, 0x90}, {0xB1, 0x32, 700}, {}}}};
    return bank;
}

/// One buffer of the sound device each time round, with new requests often enough to keep every voice going.
void mixSound(benchmark::State& state, const AudioSettings& settings, bool isPlaying) {
    constexpr int kFrames = 512;
    SoundSystem system;
    system.setSettings(settings);
    if (isPlaying) {
        system.setBank(busySoundBank());
        system.playMusic(0);
    }
    std::array<std::int16_t, std::size_t{2} * kFrames> buffer{};
    for (int buffers = 0; state.KeepRunning(); ++buffers) {
        if (buffers % 10 == 0) {
            system.play({kBenchTone});
            system.play({kBenchSample, centreOf({2, 3})});
        }
        system.render(buffer);
        benchmark::DoNotOptimize(buffer);
    }
    state.counters["game_seconds"] = {static_cast<double>(kFrames) / system.sampleRate(),
                                      benchmark::Counter::kIsIterationInvariantRate};
}

BENCHMARK_CAPTURE(mixSound, silence, AudioSettings(), false);
BENCHMARK_CAPTURE(mixSound, music_adlib_sbpro, AudioSettings(), true);
BENCHMARK_CAPTURE(mixSound, music_adlib_eight_samples, AudioSettings{.mixSamples = true}, true);
BENCHMARK_CAPTURE(mixSound, music_adlib_disney, settingsFor(SampleDevice::SoundSource), true);
BENCHMARK_CAPTURE(mixSound, music_speaker_samples, settingsFor(SampleDevice::Speaker), true);

}  // namespace
}  // namespace ww::bench
