// The screens between levels. Each fills `screen`, of any size, and includes the status bar.
#pragma once

#include "engine/render/screen.h"
#include "engine/sim/progress.h"

namespace ww {

/// The figures of a tally have finished counting up after this long.
constexpr int kTallyCountingTics = 210;

/// The tally as it stands `tics` after it appeared.
void drawTally(const GameArt& art, const GameState& state, const Tally& tally, int tics, IndexedImage& screen);

/// Centred lines in the tally's large letters: A to Z, digits and `:%!'`, up to 19 to a line and 8 lines.
void drawCaption(const GameArt& art, const GameState& state, std::string_view text, IndexedImage& screen);

/// The caption that comes before the death camera.
void drawDeathCameraCaption(const GameArt& art, const GameState& state, IndexedImage& screen);

/// The victorious hero beside up to 7 lines of 12 large letters.
void drawVictory(const GameArt& art, const GameState& state, std::string_view text, IndexedImage& screen);

}  // namespace ww
