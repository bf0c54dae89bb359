#include "tools/assets/sample_pitch.h"

#include "engine/audio/held_sound.h"
#include "engine/audio/timer.h"
#include "tools/assets/asset_edits.h"
#include "tools/assets/pitch_curve.h"
#include "tools/project/project.h"

#include <fmt/format.h>

#include <cmath>
#include <numeric>

namespace ww {
namespace {

constexpr int kSamplesAStep = kDigitizedSampleRate / kEffectStepsPerSecond;
/// That of 64 Hz.
constexpr int kLongestPitchPeriod = 110;
constexpr int kComparedSamples = 120;

/// About their mean. The stretch is moved to lie inside the sound, and padded if the sound is shorter.
std::vector<double> levelsAround(ByteView samples, std::ptrdiff_t middle, std::ptrdiff_t count) {
    const std::ptrdiff_t first = std::max<std::ptrdiff_t>(std::min(middle - count / 2, std::ssize(samples) - count), 0);
    const ByteView part = samples.subspan(first, std::min(count, std::ssize(samples) - first));
    const double mean = std::accumulate(part.begin(), part.end(), 0.0) / static_cast<double>(part.size());
    std::vector<double> levels(count);
    std::ranges::transform(part, levels.begin(), [mean](int sample) { return sample - mean; });
    return levels;
}

/// By de Cheveigné and Kawahara's YIN: the shortest shift by which the sound is nearly the same again.
std::optional<double> periodOf(const std::vector<double>& levels) {
    constexpr double kClearlyPitched = 0.2;
    constexpr double kFaintlyPitched = 0.45;
    std::array<double, kLongestPitchPeriod + 1> difference{};
    std::array<double, kLongestPitchPeriod + 1> relative{1};
    double sum = 0;
    for (int shift = 1; shift <= kLongestPitchPeriod; ++shift) {
        for (int at = 0; at < kComparedSamples; ++at)
            difference[shift] += (levels[at] - levels[at + shift]) * (levels[at] - levels[at + shift]);
        sum += difference[shift];
        relative[shift] = sum > 0 ? difference[shift] * shift / sum : 1;
    }
    std::optional<double> best;
    double bestDepth = kFaintlyPitched;
    for (int shift = 2; shift < kLongestPitchPeriod && bestDepth > kClearlyPitched; ++shift) {
        const double before = difference[shift - 1];
        const double after = difference[shift + 1];
        if (difference[shift] >= before || difference[shift] > after)
            continue;
        // A high note's period is a few samples, so the true dip lies well between two shifts.
        const double offset = (before - after) / (2 * (before + after - 2 * difference[shift]));
        const double bottom = difference[shift] - (before - after) * offset / 4;
        if (const double depth = relative[shift] * bottom / std::max(difference[shift], 1e-9); depth < bestDepth) {
            bestDepth = depth;
            best = shift + offset;
        }
    }
    return best;
}

double brightnessInHertz(const std::vector<double>& levels) {
    // A tone as high as the noise is bright would be shrill.
    constexpr double kShare = 0.25;
    constexpr double kLowest = 80;
    int crossings = 0;
    for (std::size_t at = 1; at < levels.size(); ++at)
        crossings += levels[at - 1] < 0 && levels[at] >= 0 ? 1 : 0;
    return std::max(kShare * crossings * kDigitizedSampleRate / static_cast<double>(levels.size()), kLowest);
}

PitchCurve curveOfPitches(Shelf shelf, const std::vector<double>& pitches, int priority) {
    // The octave holds all but the odd stray.
    std::vector<double> sorted = pitches;
    std::erase(sorted, 0.0);
    std::ranges::sort(sorted);
    PitchCurve curve{.priority = priority, .octave = 0};
    while (curve.octave < kHighestOctave &&
           hertzOfStep(Shelf::AdLibEffects, 255, curve.octave) < sorted[sorted.size() * 49 / 50])
        ++curve.octave;
    const double ofOne = hertzOfStep(shelf, 1, curve.octave);
    const bool isAdLib = shelf == Shelf::AdLibEffects;
    for (const double hertz : pitches) {
        // The DOS game has no tone for a speaker's 255.
        const long step =
            hertz == 0 ? 0
                       : std::clamp(std::lround(isAdLib ? hertz / ofOne : ofOne / hertz), 1L, isAdLib ? 255L : 254L);
        curve.steps.push_back(static_cast<std::uint8_t>(step));
    }
    return curve;
}

}  // namespace

std::vector<double> pitchesOfSample(ByteView samples) {
    // About 22 dB under the loudest step. Neither device can play softly.
    constexpr double kQuietShare = 0.08;
    std::vector<double> pitches;
    std::vector<double> loudness;
    for (std::ptrdiff_t middle = kSamplesAStep / 2; middle - kSamplesAStep / 2 < std::ssize(samples);
         middle += kSamplesAStep) {
        const std::vector<double> near = levelsAround(samples, middle, std::ptrdiff_t{2} * kSamplesAStep);
        loudness.push_back(std::sqrt(std::inner_product(near.begin(), near.end(), near.begin(), 0.0) /
                                     static_cast<double>(near.size())));
        const std::vector<double> levels = levelsAround(samples, middle, kComparedSamples + kLongestPitchPeriod);
        const auto period = periodOf(levels);
        pitches.push_back(period ? kDigitizedSampleRate / *period : brightnessInHertz(levels));
    }
    // The middle one of each three hides a step that has jumped an octave.
    std::vector<double> steady = pitches;
    const double quiet = pitches.empty() ? 0 : std::max(1.0, std::ranges::max(loudness) * kQuietShare);
    for (std::size_t at = 0; at < pitches.size(); ++at) {
        if (at > 0 && at + 1 < pitches.size())
            steady[at] = std::clamp(pitches[at], std::min(pitches[at - 1], pitches[at + 1]),
                                    std::max(pitches[at - 1], pitches[at + 1]));
        steady[at] = loudness[at] < quiet ? 0 : steady[at];
    }
    return steady;
}

std::vector<int> effectsPlaying(const Project& project, int sample) {
    std::vector<int> effects;
    for (const auto& [number, sound] : project.definitions().sounds) {
        if (sound.sample == sample && assetAt(project.set(), {Shelf::AdLibEffects, number}))
            effects.push_back(number);
    }
    return effects;
}

Result<> deriveEffect(Project& project, int sample, int effect) {
    const auto old = assetAt(project.set(), {Shelf::AdLibEffects, effect});
    if (!old)
        return fail(fmt::format("there is no effect {}", effect));
    const Bytes samples = samplesIn(assetAt(project.set(), {Shelf::Samples, sample}).value_or(Asset()).data);
    if (std::ssize(samples) > std::ptrdiff_t{kMostEffectSteps} * kSamplesAStep)
        return fail(fmt::format("{} is longer than an effect can be", describe({Shelf::Samples, sample})));
    std::vector<double> pitches = pitchesOfSample(samples);
    while (!pitches.empty() && pitches.back() == 0)
        pitches.pop_back();
    if (pitches.empty())
        return fail(fmt::format("{} is silent", describe({Shelf::Samples, sample})));
    for (const Shelf shelf : {Shelf::AdLibEffects, Shelf::SpeakerEffects}) {
        const int priority = pitchCurveOf(shelf, assetAt(project.set(), {shelf, effect}).value_or(Asset())).priority;
        replaceAsset(project, {shelf, effect}, withPitchCurve(shelf, {}, curveOfPitches(shelf, pitches, priority)));
    }
    return {};
}

}  // namespace ww
