#include "tests/fuzz/ecwolf_fuzz.h"

using namespace ww;

WW_FUZZ_TARGET(mapinfo) {
    fuzz::tryMod("mapinfo", Blob(input));
}
