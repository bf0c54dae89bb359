#pragma once

#include "formats/exchange/png.h"

namespace ww {

[[nodiscard]] inline Result<DecodedPng> decodePng(ByteView bytes, const std::string& fileName, const Palette& palette) {
    return readPng(bytes, fileName).map([&](const PngPicture& picture) { return matchToPalette(picture, palette); });
}

}  // namespace ww
