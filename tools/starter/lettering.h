#pragma once

#include "formats/base/files.h"
#include "formats/graphics/font.h"

namespace ww::starter {

/// Reads a font that is drawn in # and dots: strips of glyphs, from the space on, with a blank line between strips.
[[nodiscard]] Result<Font> readFont(const Path& file);

/// The same letters with heavier strokes, stretched to `height`.
[[nodiscard]] Font emboldened(const Font& font, int height);

}  // namespace ww::starter
