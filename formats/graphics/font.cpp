#include "formats/graphics/font.h"

#include "formats/base/byte_io.h"

#include <fmt/format.h>

namespace ww {
namespace {

constexpr std::size_t kGlyphOffsetsAt = 2;
constexpr std::size_t kGlyphWidthsAt = 514;
constexpr std::size_t kGlyphsAt = 770;
constexpr int kLargestGlyph = 255;

}  // namespace

bool isFont(ByteView chunk) {
    if (chunk.size() <= kGlyphsAt)
        return false;
    const std::size_t height = wordAt(chunk, 0);
    bool anyGlyph = false;
    for (std::size_t character = 0; character < 256; ++character) {
        const std::size_t width = chunk[kGlyphWidthsAt + character];
        const std::size_t offset = wordAt(chunk, kGlyphOffsetsAt + character * 2);
        if (width > 0 && (offset < kGlyphsAt || !holdsRange(chunk, offset, width * height)))
            return false;
        anyGlyph = anyGlyph || width > 0;
    }
    return anyGlyph && height >= 1 && height <= kLargestGlyph;
}

std::optional<Font> decodeFont(ByteView chunk) {
    if (!isFont(chunk))
        return std::nullopt;
    Font font{.height = wordAt(chunk, 0)};
    for (std::size_t character = 0; character < font.glyphs.size(); ++character) {
        Glyph& glyph = font.glyphs[character];
        glyph.width = chunk[kGlyphWidthsAt + character];
        if (glyph.width > 0)
            appendBytes(glyph.pixels, chunk.subspan(wordAt(chunk, kGlyphOffsetsAt + character * 2),
                                                    static_cast<std::size_t>(glyph.width) * font.height));
    }
    return font;
}

Result<Bytes> encodeFont(const Font& font) {
    Bytes out;
    Bytes widths;
    Bytes pixels;
    appendNumber(out, font.height, 2);
    for (const Glyph& glyph : font.glyphs) {
        if (glyph.width > kLargestGlyph || std::ssize(glyph.pixels) != glyph.width * font.height)
            return fail(fmt::format("character {} is too wide, or not as high as its font", widths.size()));
        const std::size_t offset = glyph.width > 0 ? kGlyphsAt + pixels.size() : 0;
        if (offset > 0xFFFF)
            return fail(fmt::format("the font passes 65535 bytes at character {}", widths.size()));
        appendNumber(out, offset, 2);
        appendNumber(widths, glyph.width, 1);
        appendBytes(pixels, glyph.pixels);
    }
    appendBytes(out, widths);
    appendBytes(out, pixels);
    if (!isFont(out))
        return fail(fmt::format("a font needs at least one character and a height of 1 to {}", kLargestGlyph));
    return out;
}

}  // namespace ww
