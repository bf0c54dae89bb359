#include "formats/exchange/palette_file.h"
#include "tests/fuzz/fuzz.h"
#include "tools/definitions/definitions_text.h"

using namespace ww;

WW_FUZZ_TARGET(palette) {
    if (const auto palette = decodePaletteFile({"input", Blob(input)})) {
        Definitions definitions = Definitions::builtIn(Edition::Registered);
        fuzz::require(definitions.applyJson(withPalette("", *palette).value(), "again").has_value());
    }
}
