#include "tools/assets/pitch_curve.h"

#include "engine/audio/timer.h"
#include "engine/music/fm_registers.h"

#include <cmath>

namespace ww {
namespace {

// A speaker step is a period, charted on a log scale from about 78 Hz to 5 kHz. An AdLib step is a frequency.
constexpr double kLongestPeriod = 254;
constexpr double kShortestPeriod = 4;
constexpr double kHighestFrequencyNumber = 255;

/// A sustained tone with a quick attack and release.
constexpr std::array<std::uint8_t, 16> kPlainInstrument{0x21, 0x21, 0x18, 0x00, 0xF0, 0xF0, 0x0A, 0x0A};

}  // namespace

PitchCurve pitchCurveOf(Shelf shelf, const Asset& effect) {
    if (const auto adLib = shelf == Shelf::AdLibEffects ? decodeAdLibEffect(effect.data.view()) : std::nullopt)
        return {adLib->steps, adLib->priority, adLib->block & kHighestOctave};
    if (const auto speaker = shelf == Shelf::SpeakerEffects ? decodeSpeakerEffect(effect.data.view()) : std::nullopt)
        return {speaker->steps, speaker->priority};
    return {Bytes(kEffectStepsPerSecond / 2)};
}

Asset withPitchCurve(Shelf shelf, const Asset& effect, const PitchCurve& curve) {
    if (shelf == Shelf::SpeakerEffects)
        return {Blob(encodeSpeakerEffect({curve.priority, curve.steps}))};
    AdLibEffect adLib =
        decodeAdLibEffect(effect.data.view()).value_or(AdLibEffect{.instrument = kPlainInstrument, .trailer = {0}});
    adLib.priority = curve.priority;
    adLib.block = curve.octave;
    adLib.steps = curve.steps;
    return {Blob(encodeAdLibEffect(adLib))};
}

double heightOfStep(Shelf shelf, std::uint8_t step) {
    const double height = shelf == Shelf::AdLibEffects
                              ? (step - 1) / (kHighestFrequencyNumber - 1)
                              : std::log(kLongestPeriod / step) / std::log(kLongestPeriod / kShortestPeriod);
    return std::clamp(height, 0.0, 1.0);
}

std::uint8_t stepAtHeight(Shelf shelf, double height) {
    height = std::clamp(height, 0.0, 1.0);
    const double step = shelf == Shelf::AdLibEffects
                            ? 1 + height * (kHighestFrequencyNumber - 1)
                            : kLongestPeriod * std::pow(kShortestPeriod / kLongestPeriod, height);
    return static_cast<std::uint8_t>(std::lround(step));
}

double hertzOfStep(Shelf shelf, std::uint8_t step, int octave) {
    constexpr double kTimerHertz = 1'193'182;
    return shelf == Shelf::AdLibEffects ? std::ldexp(step * fm::kSamplesPerSecond, octave - 20)
                                        : kTimerHertz / (60.0 * step);
}

}  // namespace ww
