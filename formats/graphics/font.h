#pragma once

#include "formats/base/bytes.h"
#include "formats/base/result.h"

#include <array>
#include <optional>

namespace ww {

struct Glyph {
    int width = 0;  ///< Includes the spacing. 0 for a missing character.
    Bytes pixels;   ///< Row by row. 0 is transparent; anything else is drawn in the text's colour.

    bool operator==(const Glyph&) const = default;
};

struct Font {
    int height = 0;
    std::array<Glyph, 256> glyphs;

    bool operator==(const Font&) const = default;
};

[[nodiscard]] bool isFont(ByteView chunk);
/// Empty if the chunk is not a font.
[[nodiscard]] std::optional<Font> decodeFont(ByteView chunk);
[[nodiscard]] Result<Bytes> encodeFont(const Font& font);

}  // namespace ww
