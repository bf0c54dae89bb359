#include "tests/fuzz/fuzz.h"
#include "tools/pixels/matching.h"

using namespace ww;

WW_FUZZ_TARGET(colourset) {
    if (const auto colours = parseColourSet(asText(input)))
        fuzz::require(parseColourSet(describeColourSet(*colours)) == *colours);
}
