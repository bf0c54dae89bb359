#include "formats/exchange/text_map.h"
#include "tests/fuzz/fuzz.h"

using namespace ww;

WW_FUZZ_TARGET(textmap) {
    if (const auto map = parseTextMap({"input", Blob(input)}))
        fuzz::require(parseTextMap({"again", Blob(asBytes(formatTextMap(*map)))}).value().planes == map->planes);
}
