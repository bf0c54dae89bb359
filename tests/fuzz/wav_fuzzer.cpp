#include "formats/exchange/wav.h"
#include "tests/fuzz/fuzz.h"

using namespace ww;

WW_FUZZ_TARGET(wav) {
    std::ignore = decodeWav(input, "input");
}
