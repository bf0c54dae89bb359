#include "tests/fuzz/ecwolf_fuzz.h"

using namespace ww;

WW_FUZZ_TARGET(decorate) {
    fuzz::tryMod("decorate", Blob(input));
}
