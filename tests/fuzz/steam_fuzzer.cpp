#include "formats/base/text.h"
#include "formats/gameset/installed_games.h"
#include "tests/fuzz/fuzz.h"

using namespace ww;

/// Steam's libraryfolders.vdf, in any encoding.
WW_FUZZ_TARGET(steam) {
    const std::string text = fromLegacyText(asText(input));
    fuzz::require(isUtf8(text));
    std::ignore = toLegacyText(text);
    std::ignore = parseSteamLibraries(text);
}
