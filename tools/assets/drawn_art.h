// Art as a pixel editor sees it.
#pragma once

#include "tools/assets/shelf.h"
#include "tools/pixels/colour_matcher.h"

namespace ww {

/// A wall page, a sprite, a picture, the tiles, or one character of a font.
struct DrawnPlace {
    AssetPlace place;
    int character = 'A';

    bool operator==(const DrawnPlace&) const = default;
};

/// What a font's characters are drawn in. The game shows them in the colour of the text.
constexpr std::uint8_t kFontInk = 15;

[[nodiscard]] inline bool canBeDrawn(Shelf shelf) {
    return shelf <= Shelf::Tiles;
}

/// An empty wall or sprite is a blank one. A character has a mask, and may have no width. Empty if the set lacks the
/// place, or its data is damaged.
[[nodiscard]] std::optional<IndexedImage> drawingAt(const Project& project, const DrawnPlace& where);
/// With `withTwin`, the dark twin of a wall follows.
[[nodiscard]] Result<> storeDrawing(Project& project, const DrawnPlace& where, const IndexedImage& image,
                                    bool withTwin);

/// Changes the colour numbers of one wall page, sprite, picture or tile sheet. A link to a source file stays.
[[nodiscard]] Result<> recolourAsset(Project& project, AssetPlace place, const ColourMap& map);
/// Keeps all the art, and each level's floor and ceiling, looking as they did in the palette that the mod had before.
[[nodiscard]] Result<> remapArt(Project& project, const Palette& before);

}  // namespace ww
