#include "formats/maps/map_codec.h"
#include "tests/fuzz/fuzz.h"

using namespace ww;

/// MAPHEAD, then GAMEMAPS or MAPTEMP. Whatever is read and can be written must read back the same.
WW_FUZZ_TARGET(maps) {
    const NamedBlob head = fuzz::takeFile(input);
    ReadReport report;
    const auto set = readMapSet(head, {"input", Blob(input)}, true, report);
    const auto files = set ? writeMapSet(*set) : fail("unread");
    if (!files)
        return;
    report = {};
    const auto again = readMapSet({"", Blob(files->head)}, {"", Blob(files->maps)}, set->variant.carmack, report);
    fuzz::require(again && report.damage.empty() && again->maps == set->maps);
}
