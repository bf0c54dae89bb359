#pragma once

#include "formats/base/files.h"
#include "formats/base/image.h"

namespace ww {

/// The most that a PNG may measure each way and still be read.
constexpr int kMaxPngSize = 4096;

/// An 8-bit indexed PNG with the whole palette. Transparent pixels get index 255, or if an opaque pixel has that, the
/// highest index that none has. Fails if there is no such index.
[[nodiscard]] Result<Bytes> encodePng(const IndexedImage& image, const Palette& palette);

/// Gives each transparent pixel among `indices` an index that no opaque one has, and returns it.
[[nodiscard]] Result<int> markTransparentPixels(const IndexedImage& image, Bytes& indices);

struct PngPixel {
    Rgb colour;
    std::uint8_t alpha = 0;

    [[nodiscard]] bool isOpaque() const { return alpha >= 128; }
};

/// A PNG of any kind, in its own colours.
struct PngPicture {
    int width = 0;
    int height = 0;
    std::vector<PngPixel> pixels;
    Bytes indices;             ///< Each pixel's place in the file's palette. Empty if it has none.
    std::vector<Rgb> palette;  ///< As many colours as the file lists.
};

/// Also reads BMP, GIF and PCX, which it knows by their first bytes.
[[nodiscard]] Result<PngPicture> readPng(ByteView bytes, const std::string& fileName);

constexpr Rgb kKeyColour{152, 0, 136};
/// In a sprite with no transparency of its own, that magenta stands for it, as in the older editors.
void clearKeyColour(PngPicture& picture);

/// Programs widen VGA's six bits to eight in different ways.
[[nodiscard]] bool isSameOnVga(Rgb a, Rgb b);

struct DecodedPng {
    IndexedImage image;    ///< Has a mask only if some pixel is more than half transparent. Such pixels are index 0.
    int recoloured = 0;    ///< Opaque pixels whose colour the palette lacks, and which got the nearest.
    bool indexed = false;  ///< The file has a palette of its own.
};

/// An indexed file keeps each index at which the two palettes agree on VGA, so colours that the palette holds twice
/// stay apart.
[[nodiscard]] DecodedPng matchToPalette(const PngPicture& picture, const Palette& palette);

}  // namespace ww
