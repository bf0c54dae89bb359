#include "engine/rules/definitions.h"
#include "engine/rules/own_behaviour.h"
#include "engine/sim/simulation.h"
#include "tests/fuzz/fuzz.h"

using namespace ww;

namespace {

/// A walled room that holds the highest object codes, which are the file's own.
Map roomOfOwnObjects(const Definitions& definitions) {
    Map map = Map::blank("", 8, 8);
    std::vector<Code> codes = definitions.objectCodes();
    for (const TilePos tile : map.tiles()) {
        const bool isInside = map.tiles().grown(-1).contains(tile);
        map.set(Plane::Walls, tile, isInside ? 108 : 1);
        if (isInside && (tile.x + tile.y) % 2 == 0) {
            map.set(Plane::Objects, tile, codes.back());
            codes.pop_back();
        }
    }
    return map;
}

}  // namespace

WW_FUZZ_TARGET(definitions) {
    Definitions definitions = Definitions::builtIn(Edition::Registered);
    if (!definitions.applyJson(asText(input), "input"))
        return;
    for (const Code code : definitions.tileCodes())
        std::ignore = definitions.describeTile(code);
    for (const Code code : definitions.objectCodes())
        std::ignore = definitions.describeObject(code);
    std::ignore = hasOwnBehaviour(definitions);

    Events events;
    const LevelOptions options{
        .cheats = {.god = true},
        .inventory = {.ammo = definitions.cast.fullLoad(), .weapons = definitions.cast.everyWeapon()},
        .start = Placement{centreOf({2, 1}), 0}};
    GameState state = startLevel(definitions, roomOfOwnObjects(definitions), options, events);
    for (int frame = 0; frame < 60; ++frame) {
        const auto buttons = static_cast<std::uint8_t>(
            frame % 2 * (button::kAttack | button::kUse | button::select(kWeaponKeys - frame / 15)));
        step(definitions, state, {.buttons = buttons, .turn = 20, .move = -35}, kMaxFrameTics, events);
    }
}
