// A program does not say where its palette is, so it is known by its looks.
#pragma once

#include "formats/base/image.h"

#include <optional>

namespace ww {

/// What helps to tell the palette from other tables, and to find its exact start. Both may be missing.
struct PaletteClues {
    std::optional<Palette> usual;        ///< Most mods keep part of their game's palette.
    std::vector<IndexedImage> pictures;  ///< In the right palette, neighbouring pixels have like colours.
};

/// The few tables in a program's data that could be its palette, the likeliest first, as VGA shows them.
/// Colours may have six or eight bits, and take three bytes each as in DOS, or four as in SDL.
[[nodiscard]] std::vector<Palette> searchForPalettes(ByteView data, const PaletteClues& clues = {});

}  // namespace ww
