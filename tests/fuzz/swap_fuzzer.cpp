#include "formats/swap/swap_codec.h"
#include "tests/fuzz/fuzz.h"

using namespace ww;

WW_FUZZ_TARGET(swap) {
    ReadReport report;
    const auto file = readSwap({"input", Blob(input)}, report);
    if (!file)
        return;
    for (int index = 0; index < 8; ++index) {
        std::ignore = file->wall(index);
        std::ignore = file->sprite(index);
    }
    const auto again = readSwap({"", Blob(writeSwap(*file).value())}, report);
    fuzz::require(again && *again == *file);
}
