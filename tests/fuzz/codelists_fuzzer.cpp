#include "tests/fuzz/fuzz.h"
#include "tools/definitions/definitions_text.h"

using namespace ww;

WW_FUZZ_TARGET(codelists) {
    const NamedBlob file{"input", Blob(input)};
    for (const auto& lists :
         {parseWmc(file), parseMapEditCodes(file, Plane::Walls), parseMapEditCodes(file, Plane::Objects)}) {
        if (!lists)
            continue;
        Definitions definitions = Definitions::builtIn(Edition::Registered);
        const auto json = withListedCodes("", definitions, *lists);
        fuzz::require(json && definitions.applyJson(*json, "again"));
    }
}
