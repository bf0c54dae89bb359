#include "tools/pixels/sheet_cells.h"

#include <fmt/format.h>

#include <algorithm>

namespace ww {
namespace {

struct Stretch {
    int first = 0;
    int last = 0;

    [[nodiscard]] int length() const { return last - first + 1; }
};

enum class Across : std::uint8_t { Rows, Columns };

TileRect narrowed(TileRect part, Across across, Stretch stretch) {
    const auto axis = across == Across::Rows ? &TilePos::y : &TilePos::x;
    part.first.*axis = stretch.first;
    part.last.*axis = stretch.last;
    return part;
}

/// The runs of rows or columns that have anything in them.
std::vector<Stretch> stretchesIn(const PngPicture& sheet, const TileRect& part, Across across) {
    const auto axis = across == Across::Rows ? &TilePos::y : &TilePos::x;
    std::vector<Stretch> stretches;
    for (int line = part.first.*axis; line <= part.last.*axis; ++line) {
        if (isBlank(sheet, narrowed(part, across, {line, line})))
            continue;
        if (stretches.empty() || stretches.back().last != line - 1)
            stretches.push_back({line, line});
        stretches.back().last = line;
    }
    return stretches;
}

/// A scrap is much shorter than the longest stretch, and lies close to another.
std::vector<Stretch> withScrapsJoined(std::vector<Stretch> stretches) {
    const int longest = stretches.empty() ? 0 : std::ranges::max(stretches, {}, &Stretch::length).length();
    const auto gapAfter = [&](std::size_t at) {
        return at < stretches.size() - 1 ? stretches[at + 1].first - stretches[at].last - 1 : kMaxPngSize;
    };
    for (std::size_t at = 0; at < stretches.size();) {
        const std::size_t pair = at > 0 && gapAfter(at - 1) <= gapAfter(at) ? at - 1 : at;
        const bool isSpeck = stretches[at].length() * 10 <= longest;
        if (stretches[at].length() * 5 > longest || gapAfter(pair) * (isSpeck ? 3 : 6) > longest) {
            ++at;
            continue;
        }
        stretches[pair].last = stretches[pair + 1].last;
        stretches.erase(stretches.begin() + static_cast<std::ptrdiff_t>(pair) + 1);
        at = pair;
    }
    return stretches;
}

Failure tooManyCells() {
    return fail(fmt::format("that makes over {} cells", kMostSheetCells));
}

}  // namespace

Result<std::vector<TileRect>> cellsOfGrid(const PngPicture& sheet, const SheetGrid& grid) {
    if (grid.width < 1 || grid.height < 1 || grid.width > sheet.width - grid.margin ||
        grid.height > sheet.height - grid.margin)
        return fail(
            fmt::format("its {}x{} pixels hold no cell of {}x{}", sheet.width, sheet.height, grid.width, grid.height));
    std::vector<TileRect> cells;
    for (int y = grid.margin; y + grid.height <= sheet.height; y += grid.height + grid.spacing) {
        for (int x = grid.margin; x + grid.width <= sheet.width; x += grid.width + grid.spacing)
            cells.push_back({{x, y}, {x + grid.width - 1, y + grid.height - 1}});
        if (std::ssize(cells) > kMostSheetCells)
            return tooManyCells();
    }
    return cells;
}

Result<std::vector<TileRect>> cellsBetweenGaps(const PngPicture& sheet) {
    const TileRect whole{{0, 0}, {sheet.width - 1, sheet.height - 1}};
    std::vector<TileRect> cells;
    for (const Stretch rows : withScrapsJoined(stretchesIn(sheet, whole, Across::Rows))) {
        const TileRect band = narrowed(whole, Across::Rows, rows);
        for (const Stretch columns : withScrapsJoined(stretchesIn(sheet, band, Across::Columns))) {
            const TileRect cell = narrowed(band, Across::Columns, columns);
            const std::vector<Stretch> own = stretchesIn(sheet, cell, Across::Rows);
            cells.push_back(narrowed(cell, Across::Rows, {own.front().first, own.back().last}));
        }
        if (std::ssize(cells) > kMostSheetCells)
            return tooManyCells();
    }
    if (cells.empty())
        return fail("it is all transparent");
    return cells;
}

bool isBlank(const PngPicture& sheet, const TileRect& cell) {
    for (const auto [x, y] : cell) {
        if (sheet.pixels[static_cast<std::size_t>(y) * sheet.width + x].isOpaque())
            return false;
    }
    return true;
}

PngPicture cellPicture(const PngPicture& sheet, const TileRect& cell, int width, int height) {
    PngPicture picture{width, height, std::vector<PngPixel>(static_cast<std::size_t>(width) * height)};
    picture.indices.resize(sheet.indices.empty() ? 0 : picture.pixels.size());
    const TilePos shift = TilePos{(width - cell.width()) / 2, height - cell.height()} - cell.first;
    for (const auto [x, y] : cell) {
        const std::size_t from = static_cast<std::size_t>(y) * sheet.width + x;
        const std::size_t to = static_cast<std::size_t>(y + shift.y) * width + x + shift.x;
        picture.pixels[to] = sheet.pixels[from];
        if (!sheet.indices.empty())
            picture.indices[to] = sheet.indices[from];
    }
    return picture;
}

}  // namespace ww
