#include "formats/exchange/tmx.h"
#include "tests/fuzz/fuzz.h"

using namespace ww;

WW_FUZZ_TARGET(tmx) {
    std::vector<std::string> notes;
    const auto load = [](const std::string& source) {
        return std::optional(NamedBlob{"tileset", Blob(asBytes(source))});
    };
    if (const auto level = decodeTmx({"input", Blob(input)}, load, notes))
        fuzz::require(level->map.planeCount() >= 2 && level->map.planes.back().tiles() == level->map.tiles());
}
