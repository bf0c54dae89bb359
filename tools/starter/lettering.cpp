#include "tools/starter/lettering.h"

#include <sstream>

namespace ww::starter {
namespace {

constexpr int kFontRows = 10;
constexpr std::uint8_t kInk = 15;

/// Drops the blank columns on the right, and leaves one for spacing.
Glyph glyphFrom(const std::vector<std::string>& rows) {
    constexpr int kSpaceWidth = 4;
    int inked = 0;
    for (const std::string& row : rows)
        inked = std::max(inked, static_cast<int>(row.rfind('#') + 1));
    Glyph glyph{inked == 0 ? kSpaceWidth : inked + 1};
    glyph.pixels.resize(static_cast<std::size_t>(glyph.width) * kFontRows);
    // The top row stays blank, to part the lines.
    for (std::size_t y = 0; y < rows.size(); ++y) {
        for (std::size_t x = rows[y].find('#'); x != std::string::npos; x = rows[y].find('#', x + 1))
            glyph.pixels[(y + 1) * glyph.width + x] = kInk;
    }
    return glyph;
}

}  // namespace

Result<Font> readFont(const Path& file) {
    WW_TRY(const Bytes bytes, readFile(file));
    std::istringstream lines(std::string(asText(bytes)) + "\n\n");
    Font font{kFontRows};
    std::size_t character = ' ';
    std::vector<std::vector<std::string>> strip;
    int number = 0;
    for (std::string line; std::getline(lines, line);) {
        ++number;
        std::istringstream cells(line);
        std::size_t count = 0;
        for (std::string cell; cells >> cell; ++count) {
            strip.resize(std::max(strip.size(), count + 1));
            strip[count].push_back(cell);
            if (strip[count].size() >= kFontRows || character + count >= font.glyphs.size())
                return failAtLine(toUtf8(file), number, 0, "too many rows or glyphs");
        }
        if (count == 0) {
            for (const auto& rows : std::exchange(strip, {}))
                font.glyphs[character++] = glyphFrom(rows);
        }
    }
    return font;
}

Font emboldened(const Font& font, int height) {
    Font bold{height};
    for (std::size_t character = 0; character < font.glyphs.size(); ++character) {
        const Glyph& thin = font.glyphs[character];
        Glyph& glyph = bold.glyphs[character];
        glyph.width = thin.width == 0 ? 0 : thin.width * 3 / 2 + 1;
        for (int y = 0; y < height; ++y) {
            const auto inkAt = [&](int x) {
                const int column = x * 2 / 3;
                return x >= 0 && column < thin.width &&
                       thin.pixels[y * font.height / height * thin.width + column] != 0;
            };
            // Strokes thicken to the right, but never close the gap to the next, as in "m".
            for (int x = 0; x < glyph.width; ++x)
                glyph.pixels.push_back(inkAt(x) || (inkAt(x - 1) && !inkAt(x + 1)) ? kInk : 0);
        }
    }
    return bold;
}

}  // namespace ww::starter
