#pragma once

#include "formats/base/image.h"
#include "formats/graphics/font.h"

namespace ww {

/// All 256 characters in 16 rows of 16 cells. Each lies at the top left of its cell, on colour 0, and the rest of the
/// cell is transparent, which is what gives a character its width. A cell is one row higher than the font.
[[nodiscard]] IndexedImage sheetOfFont(const Font& font);
[[nodiscard]] Result<Font> fontOfSheet(const IndexedImage& sheet);

/// Images of one size in rows of `columns`. The sheet has a mask if the first image has.
[[nodiscard]] IndexedImage sheetOfImages(const std::vector<IndexedImage>& images, int columns);
/// The squares of a sheet, in reading order.
[[nodiscard]] Result<std::vector<IndexedImage>> imagesOfSheet(const IndexedImage& sheet, int side);

}  // namespace ww
