#include "engine/session/play_settings.h"
#include "tests/fuzz/fuzz.h"

using namespace ww;

WW_FUZZ_TARGET(playsettings) {
    if (const auto settings = parsePlaySettings(asText(input), "input"))
        fuzz::require(parsePlaySettings(formatPlaySettings(*settings), "output").has_value());
}
