#include "tests/fuzz/ecwolf_fuzz.h"

using namespace ww;

WW_FUZZ_TARGET(language) {
    fuzz::tryMod("language", Blob(input));
}
