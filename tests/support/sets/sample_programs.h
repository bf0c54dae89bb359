#pragma once

#include "formats/base/image.h"

// Palettes made from nothing, and the files that hold them.
namespace ww::test {

/// Black and then ramps of sixteen shades, in levels that VGA has. The same seed gives the same palette.
[[nodiscard]] Palette samplePalette(int seed);

/// Three bytes a colour, of six bits or of eight.
[[nodiscard]] Bytes rawPalette(const Palette& palette, int bits);
/// Four bytes a colour, as SDL has them.
[[nodiscard]] Bytes sdlPalette(const Palette& palette, std::uint8_t fourth = 0);
[[nodiscard]] std::string jascPalette(const Palette& palette);
[[nodiscard]] std::string gimpPalette(const Palette& palette);

/// These put the table among noise, padding, text and other tables, and cannot be run.
[[nodiscard]] Bytes dosProgram(ByteView table);
/// Its resources hold the other table.
[[nodiscard]] Bytes windowsProgram(ByteView table, ByteView resources = {});
/// A DOS program in LZEXE's format, with each of its kinds of copy.
[[nodiscard]] Bytes packedWithLzexe(ByteView program);

}  // namespace ww::test
