#pragma once

#include "formats/base/blob.h"
#include "formats/base/image.h"
#include "formats/base/result.h"

namespace ww {

/// The most that a component may be in VGA's six bits.
constexpr int kBrightestOnVga = 63;

/// Whether the bytes start as a palette file does, or are as many as a raw palette has.
[[nodiscard]] bool isPaletteFile(const NamedBlob& file);
/// Reads a JASC, GIMP, Microsoft, Adobe or raw palette of 256 colours. If no component is over 63, they have six bits.
[[nodiscard]] Result<Palette> decodePaletteFile(const NamedBlob& file);
/// The palette of an indexed PNG, BMP, GIF or PCX file, which must have 256 colours.
[[nodiscard]] Result<Palette> paletteOfPicture(const NamedBlob& file);

/// 256 colours that start `stride` bytes apart. The caller has checked that they are there.
[[nodiscard]] Palette paletteAt(ByteView bytes, std::size_t offset, std::size_t stride);
/// Widens a palette to eight bits if none of its components is over 63.
[[nodiscard]] Palette inEightBits(Palette palette);
/// The colours that the game shows for a palette of eight bits, of which VGA keeps six.
[[nodiscard]] Palette asOnVga(Palette palette);

}  // namespace ww
