#include "tests/fuzz/fuzz.h"
#include "tools/edit/stamp_text.h"

using namespace ww;

WW_FUZZ_TARGET(stamp) {
    if (const auto stamp = readStamp(asText(input), "input"))
        fuzz::require(readStamp(writeStamp(*stamp), "output") == *stamp);
}
