#include "formats/exchange/floor_file.h"
#include "formats/exchange/map_wad.h"
#include "formats/exchange/wdc_map.h"
#include "tests/fuzz/fuzz.h"

using namespace ww;

WW_FUZZ_TARGET(levels) {
    const NamedBlob file{"input", Blob(input)};
    std::ignore = decodeFloorFile(file);
    std::ignore = decodeChaosEditLevel(file);
    for (const auto& levels : {decodeWdcMaps(file), decodeMapWad(file), decodeMapPk3(file)}) {
        if (!levels)
            continue;
        const auto again = decodeMapWad({"again", Blob(encodeMapWad(*levels))});
        fuzz::require(again && again->back().map.planes[0] == levels->back().map.planes[0]);
    }
}
