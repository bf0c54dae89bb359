#pragma once

#include "formats/exchange/png.h"
#include "tools/assets/shelf.h"
#include "tools/pixels/matching.h"

namespace ww {

struct PixelSize {
    int width = 0;
    int height = 0;

    bool operator==(const PixelSize&) const = default;
};

/// How a file is to become a wall, sprite, picture, font or tile sheet.
struct Fit {
    Shelf shelf = Shelf::Walls;
    std::optional<PixelSize> wanted;  ///< Empty if any size will do.
    /// Instead of scaling: a wall is repeated or cut, a sprite stands in the middle of the floor, and a picture takes
    /// the file's size.
    bool keepSize = false;
    bool cornerIsClear = false;  ///< In a file with no transparency, the colour of the top left pixel stands for it.
    Matching matching;
};

struct FittedPng {
    IndexedImage image;
    PixelSize fileSize;
    PixelSize drawnSize;  ///< After scaling, and before any cutting or padding.
    bool hasTransparency = false;
    int recoloured = 0;  ///< Opaque pixels that took the nearest colour of the palette.
};

/// Makes the colour of the top left pixel transparent.
void clearCornerColour(PngPicture& picture);

/// Brings a picture into a palette and a size. Keying and shrinking work on its own colours, before they are matched.
[[nodiscard]] FittedPng fitPicture(PngPicture picture, const Palette& palette, const Fit& fit);

}  // namespace ww
