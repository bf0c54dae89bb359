#include "formats/exchange/executable.h"
#include "formats/exchange/palette_file.h"
#include "formats/exchange/palette_search.h"
#include "tests/fuzz/fuzz.h"
#include "tools/definitions/definitions_text.h"

using namespace ww;

WW_FUZZ_TARGET(palette) {
    const NamedBlob file{"input", Blob(input)};
    std::vector<Palette> palettes = searchForPalettes(dataOfExecutable(file).value_or(Bytes()));
    for (const auto& palette : {decodePaletteFile(file), paletteOfPicture(file)}) {
        if (palette)
            palettes.push_back(asOnVga(*palette));
    }
    // Importing a palette must give the same colours as putting it beside the data.
    for (const Palette& palette : palettes) {
        Definitions definitions = Definitions::builtIn(Edition::Registered);
        fuzz::require(definitions.applyJson(withPalette("", palette).value(), "again").has_value());
        fuzz::require(definitions.palette == palette);
    }
}
