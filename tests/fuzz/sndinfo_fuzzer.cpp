#include "tests/fuzz/ecwolf_fuzz.h"

using namespace ww;

WW_FUZZ_TARGET(sndinfo) {
    fuzz::tryMod("sndinfo", Blob(input));
}
