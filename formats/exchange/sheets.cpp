#include "formats/exchange/sheets.h"

#include "formats/base/grid.h"

#include <fmt/format.h>

namespace ww {
namespace {

constexpr int kGlyphsInARow = 16;

TileRect pixelsOf(int width, int height) {
    return {{0, 0}, {width - 1, height - 1}};
}

}  // namespace

IndexedImage sheetOfFont(const Font& font) {
    const int cellWidth = std::ranges::max(font.glyphs, {}, &Glyph::width).width + 1;
    std::vector<IndexedImage> cells;
    for (const Glyph& glyph : font.glyphs) {
        IndexedImage& cell = cells.emplace_back(IndexedImage::transparent(cellWidth, font.height + 1));
        for (const auto [x, y] : pixelsOf(glyph.width, font.height))
            cell.set(x, y, glyph.pixels[y * glyph.width + x]);
    }
    return sheetOfImages(cells, kGlyphsInARow);
}

Result<Font> fontOfSheet(const IndexedImage& sheet) {
    if (sheet.width % kGlyphsInARow != 0 || sheet.height % kGlyphsInARow != 0 || sheet.height < 2 * kGlyphsInARow)
        return fail(fmt::format("a font's picture has 16 rows of 16 cells, which {}x{} pixels cannot be", sheet.width,
                                sheet.height));
    if (sheet.mask.empty())
        return fail("a font's picture must be transparent beside each character, to show how wide that is");
    const int cellWidth = sheet.width / kGlyphsInARow;
    Font font{.height = sheet.height / kGlyphsInARow - 1};
    for (const auto [column, row] : pixelsOf(kGlyphsInARow, kGlyphsInARow)) {
        const TilePos corner{column * cellWidth, row * (font.height + 1)};
        Glyph& glyph = font.glyphs[row * kGlyphsInARow + column];
        for (const auto [x, y] : pixelsOf(cellWidth, font.height)) {
            if (sheet.isOpaque(corner.x + x, corner.y + y))
                glyph.width = std::max(glyph.width, x + 1);
        }
        for (const auto [x, y] : pixelsOf(glyph.width, font.height))
            glyph.pixels.push_back(sheet.at(corner.x + x, corner.y + y));
    }
    return font;
}

IndexedImage sheetOfImages(const std::vector<IndexedImage>& images, int columns) {
    if (images.empty())
        return {};
    const IndexedImage& first = images.front();
    const int count = static_cast<int>(images.size());
    IndexedImage sheet = IndexedImage::filled(columns * first.width, (count + columns - 1) / columns * first.height);
    if (!first.mask.empty())
        sheet.mask = sheet.pixels;
    for (int index = 0; index < count; ++index) {
        for (const auto [x, y] : pixelsOf(first.width, first.height)) {
            if (images[index].isOpaque(x, y))
                sheet.set(index % columns * first.width + x, index / columns * first.height + y,
                          images[index].at(x, y));
        }
    }
    return sheet;
}

Result<std::vector<IndexedImage>> imagesOfSheet(const IndexedImage& sheet, int side) {
    if (sheet.width % side != 0 || sheet.height % side != 0)
        return fail(
            fmt::format("{0}x{1} pixels cannot be cut into squares of {2}x{2}", sheet.width, sheet.height, side));
    std::vector<IndexedImage> images;
    for (const auto [column, row] : pixelsOf(sheet.width / side, sheet.height / side)) {
        IndexedImage& image = images.emplace_back(IndexedImage::filled(side, side));
        for (const auto [x, y] : pixelsOf(side, side))
            image.set(x, y, sheet.at(column * side + x, row * side + y));
    }
    return images;
}

}  // namespace ww
