#include "tools/check/ways_on.h"

namespace ww {

WaysOn waysOnFrom(const Definitions& definitions, const Map& map, int slot) {
    WaysOn ways;
    for (const TilePos pos : map.tiles()) {
        const ObjectDef& object = definitions.object(map.at(Plane::Objects, pos));
        ways.ends = ways.ends || object.kind == ObjectKind::Victory ||
                    (object.isActor() && definitions.cast.deathEndsEpisode(object.actor));
        const TileDef& ground = definitions.tile(map.at(Plane::Walls, pos));
        for (const std::vector<Trigger>* triggers : {&ground.triggers, &object.triggers}) {
            for (const Trigger& trigger : *triggers) {
                if (trigger.endsLevel())
                    ways.next.insert(slotAfter(definitions, slot, trigger));
            }
        }
        if (object.kind == ObjectKind::Exit && object.triggers.empty())
            ways.next.insert(definitions.nextSlot(slot, object.isSecret));
        if (definitions.of(object.pickup).isSpear)
            ways.next.insert(kSpearFinalSlot);
        if (!ground.isSwitch || !ground.triggers.empty())
            continue;
        for (const TilePos side : {pos + TilePos{1, 0}, pos - TilePos{1, 0}}) {
            const TileDef& floor = definitions.tile(map.plane(Plane::Walls).valueOr(side, 1));
            // An object may make a wall walk-through, or move it.
            if (floor.kind != TileKind::Wall || object.kind != ObjectKind::None ||
                map.plane(Plane::Objects).valueOr(side, 0) != 0)
                ways.next.insert(definitions.nextSlot(slot, floor.isSecretExit));
        }
    }
    ways.ends = ways.next.erase(kEndOfGame) > 0 || ways.ends;
    return ways;
}

int slotAfter(const Definitions& definitions, int slot, const Trigger& exit) {
    using enum Trigger::Effect;
    return exit.effect == Victory    ? kEndOfGame
           : exit.effect == NewLevel ? exit.slot
                                     : definitions.nextSlot(slot, exit.effect == SecretExit);
}

bool isOnEndlessLoop(const std::map<int, WaysOn>& levels, int slot) {
    std::set<int> reached;
    for (std::vector<int> pending{slot}; !pending.empty();) {
        const auto level = levels.find(pending.back());
        pending.pop_back();
        if (level == levels.end() || level->second.ends || level->second.next.empty())
            return false;
        std::ranges::copy_if(level->second.next, std::back_inserter(pending),
                             [&](int next) { return reached.insert(next).second; });
    }
    return reached.contains(slot);
}

}  // namespace ww
