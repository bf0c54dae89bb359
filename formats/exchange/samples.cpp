#include "formats/exchange/samples.h"

#include "formats/base/limits.h"
#include "formats/swap/swap_file.h"

#include <fmt/format.h>
#include <soxr.h>

#include <cmath>

namespace ww {
namespace {

/// What the card makes of the game's request. Other editors write this rate into the files that they export.
constexpr int kSoundBlasterRate = 7042;
constexpr int kLowestWaveRate = 1000;
constexpr int kHighestWaveRate = 768'000;

std::vector<float> mixedToOneChannel(const Wave& wave) {
    std::vector<float> levels(wave.frameCount());
    for (std::size_t at = 0; at < levels.size() * wave.channels; ++at)
        levels[at / wave.channels] += static_cast<float>(wave.samples[at]) / static_cast<float>(256 * wave.channels);
    return levels;
}

Result<std::vector<float>> atTheGamesRate(std::vector<float> levels, int rate) {
    if (levels.empty() || rate == kDigitizedSampleRate || rate == kSoundBlasterRate)
        return levels;
    std::vector<float> resampled(levels.size() * kDigitizedSampleRate / rate + 1);
    std::size_t count = 0;
    if (const soxr_error_t error = soxr_oneshot(rate, kDigitizedSampleRate, 1, levels.data(), levels.size(), nullptr,
                                                resampled.data(), resampled.size(), &count, nullptr, nullptr, nullptr))
        return fail(fmt::format("the sound cannot be resampled: {}", error));
    resampled.resize(count);
    return resampled;
}

}  // namespace

Wave waveOfSamples(ByteView samples) {
    Wave wave{.sampleRate = kDigitizedSampleRate};
    for (const std::uint8_t sample : samples)
        wave.samples.push_back(static_cast<std::int16_t>((sample - 128) * 256));
    return wave;
}

Result<Bytes> samplesOfWave(const Wave& wave) {
    if (wave.sampleRate < kLowestWaveRate || wave.sampleRate > kHighestWaveRate)
        return fail(fmt::format("a sound's rate must be {} to {} Hz, and this has {}", kLowestWaveRate,
                                kHighestWaveRate, wave.sampleRate));
    if (wave.seconds() * kDigitizedSampleRate > kMaxExpandedBytes)
        return fail(fmt::format("{:.0f} minutes of sound are more than a set can hold", wave.seconds() / 60));
    WW_TRY(const auto levels, atTheGamesRate(mixedToOneChannel(wave), wave.sampleRate));
    if (levels.empty())
        return fail("holds no sound");
    Bytes samples;
    for (const float level : levels)
        samples.push_back(static_cast<std::uint8_t>(std::clamp(std::lround(level) + 128, 0L, 255L)));
    return samples;
}

}  // namespace ww
