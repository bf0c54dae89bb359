#include "engine/rules/definitions.h"
#include "tests/fuzz/fuzz.h"

using namespace ww;

WW_FUZZ_TARGET(definitions) {
    Definitions definitions = Definitions::builtIn(Edition::Registered);
    if (!definitions.applyJson(asText(input), "input"))
        return;
    for (const Code code : definitions.tileCodes())
        std::ignore = definitions.describeTile(code);
    for (const Code code : definitions.objectCodes())
        std::ignore = definitions.describeObject(code);
}
