#include "tools/rooms/prefab_parts.h"

#include "formats/base/text.h"
#include "tools/edit/objects.h"
#include "tools/edit/surroundings.h"
#include "tools/rooms/corridor.h"

#include <fmt/format.h>

namespace ww {
namespace {

Result<Code> needed(std::optional<Code> code, std::string_view what) {
    if (!code)
        return fail(fmt::format("This game has no {}", what));
    return *code;
}

std::optional<Code> doorOf(const Definitions& game, DoorStyle style, int keys) {
    return game.findTile(
        [=](const TileDef& tile) { return tile.kind == TileKind::Door && tile.style == style && tile.keys == keys; });
}

std::optional<Code> objectOf(const Definitions& game, ObjectKind kind, Direction facing = Direction::None) {
    return game.findObject([=](const ObjectDef& object) { return object.kind == kind && object.facing == facing; });
}

/// The pickup that is worth most, and of equals the first. A worth of 0 rules one out.
std::optional<Code> bestPickup(const Definitions& game, int (*worth)(const PickupInfo&)) {
    std::optional<Code> best;
    int most = 0;
    for (const Code code : game.objectCodes()) {
        const ObjectDef& object = game.object(code);
        if (const int value = worth(game.of(object.pickup)); object.kind == ObjectKind::Pickup && value > most)
            std::tie(best, most) = std::pair(code, value);
    }
    return best;
}

std::optional<Code> sceneryNamed(const Definitions& game, bool blocking, std::string_view word) {
    return game.findObject([&](const ObjectDef& object) {
        return object.kind == ObjectKind::Scenery && object.blocking == blocking &&
               lowerCased(object.name).find(word) != std::string::npos;
    });
}

/// The first kind of enemy that can stand, patrol and open doors.
Result<Code> guardOf(const Definitions& game, Direction facing, bool patrols) {
    const auto guard = game.findObject([&](const ObjectDef& object) {
        return canBeDeaf(game, object) && game.of(object.actor).opensDoors &&
               enemyCode(game, object.actor, facing, 0, true);
    });
    return needed(guard ? enemyCode(game, game.object(*guard).actor, facing, 0, patrols) : std::nullopt,
                  "guard who can stand and patrol");
}

Result<Code> tileFor(const Definitions& game, char sign) {
    switch (sign) {
    case 'D': return plainDoorCode(game);
    case 'G': return needed(doorOf(game, DoorStyle::Locked, kGoldKey), "gold-key door");
    case 'S': return needed(doorOf(game, DoorStyle::Locked, kSilverKey), "silver-key door");
    case 'E': return needed(doorOf(game, DoorStyle::Elevator, 0), "elevator door");
    case 'X': return needed(game.findTile([](const TileDef& tile) { return tile.isSwitch; }), "elevator switch");
    case '0': return needed(game.findTile([](const TileDef& tile) { return tile.isSecretExit; }), "secret elevator");
    case 'A':
    case '(':
    case ')': return needed(ambushFloorCode(game), "ambush floor");
    default: return Code{0};
    }
}

Result<Code> pickupFor(const Definitions& game, char sign) {
    using Info = const PickupInfo&;
    switch (sign) {
    case '$': return needed(bestPickup(game, [](Info it) -> int { return it.treasure && !it.life; }), "treasure");
    case '+': return needed(bestPickup(game, [](Info it) { return it.life ? 0 : it.health; }), "health");
    case 'w': return needed(bestPickup(game, [](Info it) -> int { return it.weapons != 0; }), "weapon to pick up");
    case '1': return needed(bestPickup(game, [](Info it) -> int { return it.life; }), "extra life");
    case 'k': return needed(bestPickup(game, [](Info it) -> int { return it.keys == kGoldKey; }), "gold key");
    case 'j': return needed(bestPickup(game, [](Info it) -> int { return it.keys == kSilverKey; }), "silver key");
    case 'a':
        return needed(bestPickup(game, [](Info it) -> int { return it.ammo > 0 && it.weapons == 0 && !it.life; }),
                      "ammunition");
    default: return Code{0};
    }
}

Result<Code> objectFor(const Definitions& game, char sign) {
    const auto arrow = [&](Direction way) { return needed(objectOf(game, ObjectKind::TurnPoint, way), "turn points"); };
    switch (sign) {
    case 'P': return needed(objectOf(game, ObjectKind::Pushwall), "pushwalls");
    case '@': return needed(objectOf(game, ObjectKind::Start, Direction::South), "player start");
    case 'l': return sceneryNamed(game, false, "light").value_or(0);
    case 'o':
        if (const auto pillar = sceneryNamed(game, true, "pillar"))
            return *pillar;
        return needed(sceneryNamed(game, true, ""), "scenery that blocks the way");
    case '^': return arrow(Direction::North);
    case '>': return arrow(Direction::East);
    case 'v': return arrow(Direction::South);
    case '<': return arrow(Direction::West);
    case 'm':
    case 'A': return guardOf(game, Direction::South, false);
    case '(': return guardOf(game, Direction::East, false);
    case ')': return guardOf(game, Direction::West, false);
    case 'g': return guardOf(game, Direction::East, true);
    case 'h': return guardOf(game, Direction::West, true);
    default: return pickupFor(game, sign);
    }
}

}  // namespace

Result<PrefabPart> prefabPart(const Definitions& game, char sign) {
    PrefabPart part;
    WW_TRY(part.tile, tileFor(game, sign));
    WW_TRY(part.object, objectFor(game, sign));
    return part;
}

}  // namespace ww
