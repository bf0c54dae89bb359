#include "tests/fuzz/fuzz.h"
#include "tools/content/settings.h"

using namespace ww;

WW_FUZZ_TARGET(settings) {
    if (const auto settings = parseSettings(asText(input), "input"))
        fuzz::require(parseSettings(formatSettings(*settings), "output") == *settings);
}
