#include "engine/rules/definitions.h"
#include "formats/exchange/png.h"
#include "tests/fuzz/fuzz.h"
#include "tests/support/png_in_palette.h"
#include "tools/assets/fitting.h"

#include <zlib.h>

using namespace ww;

namespace {

/// Without this, nearly every mutation would be stopped by its chunk's checksum.
Bytes withPngChecksumsMended(ByteView input) {
    Bytes png(input.begin(), input.end());
    for (std::size_t at = 8; holdsRange(png, at, 12);) {
        const std::size_t length = std::size_t{png[at + 2]} << 8 | png[at + 3];
        if (!holdsRange(png, at, 12 + length))
            break;
        const auto checksum = crc32_z(0, &png[at + 4], 4 + length);
        at += 12 + length;
        for (std::size_t byte = 0; byte < 4; ++byte)
            png[at - 1 - byte] = static_cast<std::uint8_t>(checksum >> (8 * byte));
    }
    return png;
}

}  // namespace

WW_FUZZ_TARGET(png) {
    const NamedBlob file{"input", Blob(withPngChecksumsMended(input))};
    const Palette& palette = Definitions::builtIn(Edition::Registered).palette;
    const auto png = decodePng(file.bytes.view(), file.name, palette);
    if (!png)
        return;
    fuzz::require(std::ssize(png->image.pixels) == std::ptrdiff_t{png->image.width} * png->image.height);
    for (const Shelf shelf : {Shelf::Walls, Shelf::Sprites}) {
        const IndexedImage fitted =
            fitPicture(readPng(file.bytes.view(), file.name).value(), palette, {shelf, PixelSize{8, 8}, false, true})
                .image;
        fuzz::require(fitted.width == 8 && fitted.height == 8);
    }
}
