#pragma once

#include "formats/gameset/game_set.h"

namespace ww {

/// How many pictures the executable of a release was built for.
[[nodiscard]] int stockPictureCount(PictureNumbering numbering);

/// What each chunk of the set's VGAGRAPH is for, by number. Empty where that is not known.
[[nodiscard]] std::vector<std::string> chunkNames(const GameSet& set);

/// The palette that the game loads to show a picture, where it has one of its own.
[[nodiscard]] std::optional<Palette> ownPaletteOf(const GameSet& set, int chunk);

}  // namespace ww
