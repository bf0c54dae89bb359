#include "engine/rules/definitions.h"
#include "formats/exchange/png.h"
#include "tests/fuzz/fuzz.h"

using namespace ww;

WW_FUZZ_TARGET(png) {
    if (const auto png = decodePng(input, "input", Definitions::builtIn(Edition::Registered).palette))
        fuzz::require(std::ssize(png->image.pixels) == std::ptrdiff_t{png->image.width} * png->image.height);
}
