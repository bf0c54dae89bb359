// Finding the separate pictures on a sheet. Cells come in reading order.
#pragma once

#include "formats/base/grid.h"
#include "formats/exchange/png.h"

namespace ww {

/// As many as can be looked over, and more than any actor has.
constexpr int kMostSheetCells = 2000;

struct SheetGrid {
    int width = 64;
    int height = 64;
    int margin = 0;   ///< At the top and the left.
    int spacing = 0;  ///< Between cells.
};

/// Only whole cells. Fails if there are none, or too many.
[[nodiscard]] Result<std::vector<TileRect>> cellsOfGrid(const PngPicture& sheet, const SheetGrid& grid);
/// The figures that transparent rows and columns part, each cut close. A scrap, such as a muzzle's flash, goes with the
/// figure nearest to it.
[[nodiscard]] Result<std::vector<TileRect>> cellsBetweenGaps(const PngPicture& sheet);

[[nodiscard]] bool isBlank(const PngPicture& sheet, const TileRect& cell);
/// A cell in the middle of the bottom of a transparent picture, which must be at least as large.
[[nodiscard]] PngPicture cellPicture(const PngPicture& sheet, const TileRect& cell, int width, int height);

}  // namespace ww
