// An edit reaches a level in play by setting up the map before and after it, and carrying over what differs.
#include "engine/sim/actor_list.h"
#include "engine/sim/doors.h"
#include "engine/sim/progress.h"
#include "engine/sim/simulation.h"

namespace ww {
namespace sim {
namespace {

struct MapChange {
    const Map& before;
    const Map& after;
    const GameState& old;    ///< `before`, newly set up.
    const GameState& fresh;  ///< `after`, newly set up.

    [[nodiscard]] bool changed(Plane plane, TilePos tile) const {
        return before.contains(tile) && before.at(plane, tile) != after.at(plane, tile);
    }
};

/// Returns the new number of each door, or -1 if it is gone.
std::vector<int> carryDoors(GameState& state, const MapChange& change) {
    std::vector<Door> doors = change.fresh.doors;
    std::vector<int> numbers;
    for (const Door& door : state.doors) {
        const auto same = std::ranges::lower_bound(doors, door.tile, {}, &Door::tile);
        const bool kept = !change.changed(Plane::Walls, door.tile) && same != doors.end() && same->tile == door.tile;
        numbers.push_back(kept ? static_cast<int>(same - doors.begin()) : -1);
        if (!kept)
            continue;
        const DoorControl control = change.changed(Plane::Objects, door.tile) ? same->control : door.control;
        *same = door;
        same->control = control;
    }
    state.doors = std::move(doors);
    return numbers;
}

Occupant withoutMark(Occupant occupant) {
    return occupant.obstructs() ? occupant : Occupant{};
}

void carryCell(GameState& state, const MapChange& change, TilePos tile, const std::vector<int>& doorNumbers) {
    const bool redrawn = change.changed(Plane::Walls, tile);
    const WallCell oldWall = change.old.walls[tile];
    const WallCell freshWall = change.fresh.walls[tile];
    WallCell& wall = state.walls[tile];
    if (redrawn || oldWall.kind != freshWall.kind || wall.kind == WallCell::Kind::Door)
        wall = freshWall;
    else if (oldWall.jamb != freshWall.jamb)
        wall.jamb = freshWall.jamb;

    const Occupant freshOccupant = withoutMark(change.fresh.occupants[tile]);
    Occupant& occupant = state.occupants[tile];
    if (redrawn || withoutMark(change.old.occupants[tile]).kind != freshOccupant.kind)
        occupant = freshOccupant;
    else if (occupant.kind == Occupant::Kind::Barrier)
        occupant = doorNumbers[occupant.index] < 0 ? Occupant{} : barrierOf(doorNumbers[occupant.index]);

    if (redrawn || change.old.floors[tile] != change.fresh.floors[tile])
        state.floors[tile] = change.fresh.floors[tile];
}

/// Replaces the object of one tile. Whatever the player had won from the old one no longer counts.
void carryObject(World& world, const MapChange& change, TilePos tile) {
    GameState& state = world.state;
    const ObjectDef& oldObject = world.definitions.object(change.before.at(Plane::Objects, tile));
    const auto isPlacedHere = [&](const Item& item) { return item.present && item.code != 0 && item.tile == tile; };
    if (std::erase_if(state.items, isPlacedHere) == 0 && world.definitions.of(oldObject.pickup).treasure)
        --state.counts.treasures;
    if (oldObject.kind == ObjectKind::Pushwall && state.objects[tile] == 0)
        --state.counts.secrets;
    std::ranges::copy_if(change.fresh.items, std::back_inserter(state.items), isPlacedHere);
    state.objects[tile] = change.after.at(Plane::Objects, tile);
}

void carryActors(World& world, const MapChange& change, const std::vector<int>& doorNumbers) {
    GameState& state = world.state;
    const auto isReplaced = [&](TilePos origin) {
        const auto isAmbush = [&](const Map& map) {
            return world.definitions.tile(map.at(Plane::Walls, origin)).kind == TileKind::Ambush;
        };
        return change.changed(Plane::Objects, origin) ||
               (change.changed(Plane::Walls, origin) && isAmbush(change.before) != isAmbush(change.after));
    };
    for (const ActorSlot slot : std::vector(state.actors)) {
        Actor& actor = state.actorPool[slot];
        if (isReplaced(actor.origin)) {
            const Role role = world.infoOf(actor).role;
            if (!actor.shootable && actor.marking == Marking::Weak && (role == Role::Regular || role == Role::Boss))
                --state.counts.kills;
            std::ranges::replace(state.occupants.cells(), markOf(state, actor), Occupant{});
            removeActor(world, actor);
        } else if (actor.remaining < 0) {
            const int door = doorNumbers[-actor.remaining - 1];
            actor.remaining = door < 0 ? kTileUnits : -(door + 1);
        } else if (change.old.floors.valueOr(actor.goal, 0) != change.fresh.floors.valueOr(actor.goal, 0)) {
            actor.area = world.areaAt(actor.goal);
        }
    }
    for (const Actor& placed : change.fresh.actorPool) {
        if (isReplaced(placed.origin) && state.actors.size() < kMostActors)
            world.setOccupant(placed.goal, markOf(state, addActor(world, placed)));
    }
}

}  // namespace
}  // namespace sim

void applyMapChange(const Definitions& definitions, GameState& state, const Map& before, const Map& after,
                    Events& events) {
    LevelOptions options = optionsCarriedFrom(state);
    if (after.contains(state.player.tile))
        options.start = {state.player.position, state.player.angle};
    if (before.tiles() != after.tiles()) {
        state = startLevel(definitions, after, options, events);
        return;
    }

    Events setUp;
    const GameState old = startLevel(definitions, before, {.slot = state.slot, .skill = state.skill}, setUp);
    setUp = {};
    const GameState fresh = startLevel(definitions, after, {.slot = state.slot, .skill = state.skill}, setUp);
    const sim::MapChange change{before, after, old, fresh};
    sim::World world{definitions, state, events};
    for (const Fault& fault : setUp.faults)
        world.report(fault.kind, fault.where, fault.quitsOriginal, fault.message);

    const std::vector<int> doorNumbers = sim::carryDoors(state, change);
    for (const TilePos tile : after.tiles()) {
        sim::carryCell(state, change, tile, doorNumbers);
        if (change.changed(Plane::Objects, tile))
            sim::carryObject(world, change, tile);
    }
    sim::carryActors(world, change, doorNumbers);
    state.totals = fresh.totals;
    state.teleports = fresh.teleports;
    if (old.triggers != fresh.triggers)
        state.triggers = fresh.triggers;
    if (state.pushwall.moving && state.walls[state.pushwall.tile].kind != WallCell::Kind::Pushwall)
        state.pushwall.moving = false;

    state.links.clear();
    for (const Door& door : state.doors) {
        if (door.opening > 0)
            sim::changeLink(world, door, +1);
    }
    state.player.area = world.areaAt(state.player.tile);
    sim::refreshConnectedAreas(state);
}

}  // namespace ww
