#include "tests/fuzz/ecwolf_fuzz.h"

using namespace ww;

WW_FUZZ_TARGET(lockdefs) {
    fuzz::tryMod("lockdefs", Blob(input));
}
