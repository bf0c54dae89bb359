#include "engine/rules/triggers.h"

#include "engine/rules/definitions.h"

namespace ww {

std::vector<Trigger> triggersOf(const TileDef& tile) {
    if (!tile.triggers.empty())
        return tile.triggers;
    if (tile.kind == TileKind::Door)
        return {{.effect = Trigger::Effect::OpenDoor,
                 .sides = tile.passage == Passage::EastWest ? kEastAndWest : kNorthAndSouth,
                 .byUse = true,
                 .byEnemies = true,
                 .repeats = true,
                 .keys = tile.keys}};
    if (tile.kind == TileKind::Wall && tile.isSwitch)
        return {{.effect = Trigger::Effect::Exit, .sides = kEastAndWest, .byUse = true}};
    return {};
}

std::vector<Trigger> triggersOf(const ObjectDef& object) {
    using enum Trigger::Effect;
    if (!object.triggers.empty())
        return object.triggers;
    switch (object.kind) {
    case ObjectKind::Pushwall: return {{.effect = Push, .byUse = true, .isSecret = true}};
    case ObjectKind::Victory: return {{.effect = Victory, .byCrossing = true}};
    case ObjectKind::Exit: return {{.effect = object.isSecret ? SecretExit : Exit, .byCrossing = true}};
    default: return {};
    }
}

}  // namespace ww
