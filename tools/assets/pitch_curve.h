#pragma once

#include "tools/assets/shelf.h"

namespace ww {

constexpr int kHighestOctave = 7;
/// Leaves room in the DOS game's 64 KB for the rest of the chunk.
constexpr int kMostEffectSteps = 65'000;
constexpr int kHighestPriority = 65'535;

/// What can be drawn of an AdLib or speaker effect.
struct PitchCurve {
    Bytes steps;  ///< One for each 1/140 s. 0 is silence.
    int priority = 50;
    int octave = 5;  ///< AdLib only.

    bool operator==(const PitchCurve&) const = default;
};

/// Half a second of silence for an effect that is empty.
[[nodiscard]] PitchCurve pitchCurveOf(Shelf shelf, const Asset& effect);
/// The effect keeps its instrument, or gets a plain one if it has none.
[[nodiscard]] Asset withPitchCurve(Shelf shelf, const Asset& effect, const PitchCurve& curve);

/// Where a step that sounds lies on a chart, from 0 at the lowest pitch to 1 at the highest, and the reverse.
[[nodiscard]] double heightOfStep(Shelf shelf, std::uint8_t step);
[[nodiscard]] std::uint8_t stepAtHeight(Shelf shelf, double height);
/// For AdLib, before the instrument's multipliers.
[[nodiscard]] double hertzOfStep(Shelf shelf, std::uint8_t step, int octave);

}  // namespace ww
