#pragma once

#include "formats/base/files.h"
#include "formats/base/image.h"

namespace ww {

/// The most that a PNG may measure each way and still be read.
constexpr int kMaxPngSize = 4096;

/// An 8-bit indexed PNG with the whole palette. Transparent pixels get index 255, or if an opaque pixel has that, the
/// highest index that none has. Fails if there is no such index.
[[nodiscard]] Result<Bytes> encodePng(const IndexedImage& image, const Palette& palette);
[[nodiscard]] Result<> writePng(const Path& path, const IndexedImage& image, const Palette& palette);

struct DecodedPng {
    IndexedImage image;    ///< Has a mask only if some pixel is more than half transparent. Such pixels are index 0.
    int recoloured = 0;    ///< Opaque pixels whose colour the palette lacks, and which got the nearest.
    bool indexed = false;  ///< The file has a palette of its own.
};

/// Reads a PNG of any kind into `palette`. An indexed file keeps each index at which the two palettes agree to within
/// VGA's six bits, so colours that the palette holds twice stay apart.
[[nodiscard]] Result<DecodedPng> decodePng(ByteView bytes, const std::string& fileName, const Palette& palette);

}  // namespace ww
