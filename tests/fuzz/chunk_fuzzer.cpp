#include "formats/graphics/graphics_file.h"
#include "tests/fuzz/fuzz.h"

using namespace ww;

/// One expanded chunk of VGAGRAPH, or a demo in a file of its own.
WW_FUZZ_TARGET(chunk) {
    std::ignore = GraphicsChunk::fromData({input.begin(), input.end()});
    if (const auto font = decodeFont(input); font && encodeFont(*font))
        fuzz::require(decodeFont(*encodeFont(*font)) == font);
    if (const auto demo = decodeDemo(input))
        fuzz::require(decodeDemo(encodeDemo(*demo).value()) == demo);
}
