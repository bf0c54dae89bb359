// Plain sounds whose pitch and length are easy to measure.
#pragma once

#include "engine/audio/offline_mix.h"
#include "engine/audio/sound_bank.h"
#include "tests/support/listening/measure.h"

namespace ww::test {

constexpr double kBlasterHertz = 1000000.0 / 142;

[[nodiscard]] constexpr double speakerHertz(int byte) {
    return 1193182.0 / (60 * byte);
}

[[nodiscard]] constexpr double adLibHertz(int frequencyNumber, int block) {
    return frequencyNumber * 49716.0 / (1 << (20 - block));
}

/// One byte held for a number of steps: a square wave on the speaker, and a sine that ends sharply on AdLib.
[[nodiscard]] Effect steadyEffect(std::uint8_t byte, int steps, int priority = 1, int block = 5);
/// A full-scale sine of `period` bytes.
[[nodiscard]] Bytes sineSample(int period, int length);
/// Gives the effect a sample, and a short synthesized form to carry its priority.
void addSampledEffect(SoundBank& bank, int number, Bytes sample, int priority = 1);

struct Note {
    std::uint8_t frequencyNumber = 0;  ///< In block 5.
    std::uint16_t ticks = 0;
    std::uint16_t restTicks = 0;
};

/// Sines, one after another. A loop lasts all the ticks and one more.
[[nodiscard]] Music melody(const std::vector<Note>& notes, int channel = 1);

/// Any Mixer's or SoundSystem's next stretch of output.
template <typename Source>
StereoSamples record(Source& source, double seconds, int sampleRate = kDefaultSampleRate) {
    StereoSamples samples(2 * static_cast<std::size_t>(seconds * sampleRate));
    source.render(samples);
    return samples;
}

/// The left side of that.
template <typename Source>
Signal listen(Source& source, double seconds) {
    return Signal(record(source, seconds));
}

}  // namespace ww::test
