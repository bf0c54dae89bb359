#include "tests/fuzz/ecwolf_fuzz.h"

using namespace ww;

WW_FUZZ_TARGET(translator) {
    fuzz::tryMod("own", Blob(input));
}
