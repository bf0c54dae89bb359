#include "engine/replay/recording.h"
#include "tests/fuzz/fuzz.h"

using namespace ww;

WW_FUZZ_TARGET(inputs) {
    std::ignore = parseInputs(asText(input), "input");
}
