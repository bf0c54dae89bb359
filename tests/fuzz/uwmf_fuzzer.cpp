#include "tests/fuzz/ecwolf_fuzz.h"

using namespace ww;

WW_FUZZ_TARGET(uwmf) {
    fuzz::tryMod("maps/map01.wad", fuzz::levelOfText(input));
    auto level = parseUwmf(asText(input), "input");
    if (!level)
        return;
    fuzz::require(editedUwmf(asText(input), *level, "input").value_or("") == asText(input));
    level->tiles.push_back({{"texturenorth", "\"NEW\""}});
    level->cells.front().tile = static_cast<int>(level->tiles.size()) - 1;
    level->things.push_back({{"type", "\"New\""}});
    const auto edited = editedUwmf(asText(input), *level, "input");
    fuzz::require(edited && parseUwmf(*edited, "input").value_or(UwmfLevel()) == *level);
}
