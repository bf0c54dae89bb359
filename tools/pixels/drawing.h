// Edits of one image. Whatever falls outside it is ignored.
#pragma once

#include "formats/base/grid.h"
#include "formats/base/image.h"

#include <optional>

namespace ww {

using PixelList = std::vector<TilePos>;
/// A palette index, or nothing for transparency. In an image with no mask, that is colour 0.
using Ink = std::optional<std::uint8_t>;

[[nodiscard]] inline TileRect pixelsIn(const IndexedImage& image) {
    return {{0, 0}, {image.width - 1, image.height - 1}};
}
[[nodiscard]] Ink inkAt(const IndexedImage& image, TilePos pixel);
void putInk(IndexedImage& image, TilePos pixel, Ink ink);

/// One pixel thick, with both ends.
[[nodiscard]] PixelList linePixels(TilePos from, TilePos to);
[[nodiscard]] PixelList ellipsePixels(const TileRect& bounds, bool filled);
/// Those of `origin`'s ink that are joined to it by their edges, inside `within`.
[[nodiscard]] PixelList patchAt(const IndexedImage& image, TilePos origin, const TileRect& within);
[[nodiscard]] PixelList pixelsWithInk(const IndexedImage& image, Ink ink);

/// It has a mask if the image has.
[[nodiscard]] IndexedImage partOf(const IndexedImage& image, const TileRect& part);
/// Lays a piece's opaque pixels over the image, from its top left corner.
void stamp(IndexedImage& image, const IndexedImage& piece, TilePos corner);
[[nodiscard]] IndexedImage mirrored(const IndexedImage& image);
[[nodiscard]] IndexedImage upsideDown(const IndexedImage& image);
/// A quarter turn clockwise.
[[nodiscard]] IndexedImage turned(const IndexedImage& image);
/// Moved so that what leaves one edge comes back at the other.
[[nodiscard]] IndexedImage rolled(const IndexedImage& image, TilePos by);

}  // namespace ww
