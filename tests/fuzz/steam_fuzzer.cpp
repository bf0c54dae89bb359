#include "formats/base/text.h"
#include "formats/base/text_file.h"
#include "formats/gameset/installed_games.h"
#include "tests/fuzz/fuzz.h"

using namespace ww;

/// Steam's libraryfolders.vdf, in any encoding.
WW_FUZZ_TARGET(steam) {
    const std::string text = decodeText(asText(input), {}).value_or("");
    fuzz::require(decoded(text, kUtf8) == text);
    std::ignore = parseSteamLibraries(text);
}
