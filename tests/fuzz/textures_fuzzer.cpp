#include "tests/fuzz/ecwolf_fuzz.h"

using namespace ww;

WW_FUZZ_TARGET(textures) {
    fuzz::tryMod("textures.txt", Blob(input));
}
