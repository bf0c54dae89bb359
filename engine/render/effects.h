// Flashes and fades.
#pragma once

#include "engine/render/screen.h"

namespace ww {

/// The palette with this frame's damage or pickup tint.
[[nodiscard]] Palette flashedPalette(const Palette& palette, const Flashes& flashes);
/// `brightness` runs from 0, black, to 1.
[[nodiscard]] Palette fadedPalette(const Palette& palette, double brightness);

/// A fizzle fade is over after this many steps.
constexpr int kFizzleSteps = 131071;
constexpr int kLevelFizzleStepsPerTic = 3200;
constexpr int kDeathFizzleStepsPerTic = 914;

/// Shows a fizzle fade after its first `steps` steps: copies those pixels of `area` from `target`, an image of the
/// screen's size. A large area dissolves in blocks the size of the original's pixels.
void fizzle(IndexedImage& screen, const IndexedImage& target, PixelRect area, int steps);

}  // namespace ww
