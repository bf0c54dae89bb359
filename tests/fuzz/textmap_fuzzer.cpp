#include "formats/exchange/text_map.h"
#include "tests/fuzz/fuzz.h"

using namespace ww;

WW_FUZZ_TARGET(textmap) {
    const auto map = parseTextMap({"input", Blob(input)});
    if (!map)
        return;
    for (const std::string& text : {formatTextMap(*map), formatTextMap(*map, asText(input))})
        fuzz::require(parseTextMap({"again", Blob(asBytes(text))}).value().planes == map->planes);
}
