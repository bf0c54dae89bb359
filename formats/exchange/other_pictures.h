#pragma once

#include "formats/exchange/png.h"

namespace ww {

/// Whether the bytes start as a BMP, GIF or PCX file does.
[[nodiscard]] bool isOtherPicture(ByteView bytes);
/// Of an animation, the first frame.
[[nodiscard]] Result<PngPicture> readOtherPicture(ByteView bytes, const std::string& fileName);

}  // namespace ww
