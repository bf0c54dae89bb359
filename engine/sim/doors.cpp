#include "engine/sim/doors.h"

#include "engine/rules/sounds.h"
#include "engine/sim/simulation.h"

namespace ww {
namespace sim {
namespace {

constexpr int kOpeningPerSpeed = 64;

/// Whether something at `position`, on the given side of the door, reaches into its doorway.
bool reachesInto(const Door& door, Point position, TilePos side) {
    const TilePos reached = tileOf(position - Point{side.x * kPlayerRadius, side.y * kPlayerRadius});
    return door.passage == Passage::EastWest ? reached.x == door.tile.x : reached.y == door.tile.y;
}

bool isDoorwayInUse(const World& world, const Door& door) {
    const Player& player = world.state.player;
    if (!world.occupantAt(door.tile).isEmpty() || player.tile == door.tile)
        return true;
    const bool inLine = door.passage == Passage::EastWest ? player.tile.y == door.tile.y : player.tile.x == door.tile.x;
    for (const TilePos side : {door.along(), TilePos{} - door.along()}) {
        const Occupant beside = world.occupantAt(door.tile + side);
        if (inLine && reachesInto(door, player.position, side))
            return true;
        if (beside.kind == Occupant::Kind::Mark &&
            reachesInto(door, world.state.actorPool[beside.index].position, side))
            return true;
    }
    return false;
}

/// Most doors of a large map change nothing, and to work the connected areas out afresh for each would be slow.
void relink(World& world, const Door& door, int change) {
    GameState& state = world.state;
    const std::size_t linksBefore = state.links.size();
    changeLink(world, door, change);
    const bool one = world.isConnected(world.areaAt(door.tile + door.along()));
    const bool other = world.isConnected(world.areaAt(door.tile - door.along()));
    const bool matters = state.links.size() != linksBefore && (change > 0 ? one != other : one);
    if (matters || !world.isConnected(state.player.area))
        refreshConnectedAreas(state);
}

void finishOpening(World& world, Door& door) {
    door.opening = kDoorFullyOpen;
    door.phase = DoorPhase::Open;
    door.heldTics = 0;
    world.setOccupant(door.tile, {});
}

void finishClosing(World& world, Door& door) {
    door.opening = 0;
    door.phase = DoorPhase::Closed;
    relink(world, door, -1);
}

void slideOpen(World& world, Door& door) {
    if (door.opening == 0) {
        relink(world, door, +1);
        if (world.isConnected(world.areaAt(door.tile + door.along())))
            world.play(sound::kDoorOpens, centreOf(door.tile));
    }
    door.opening += kOpeningPerSpeed * door.speed * world.tics;
    if (door.opening >= kDoorFullyOpen)
        finishOpening(world, door);
}

void slideShut(World& world, int number) {
    Door& door = world.state.doors[number];
    if (world.occupantAt(door.tile) != barrierOf(number) || world.state.player.tile == door.tile) {
        door.phase = DoorPhase::Opening;
        return;
    }
    door.opening -= kOpeningPerSpeed * door.speed * world.tics;
    if (door.opening <= 0)
        finishClosing(world, door);
}

}  // namespace

void refreshConnectedAreas(GameState& state) {
    state.connected.reset();
    state.connected.set(state.player.area);
    for (bool grew = true; grew;) {
        grew = false;
        for (const auto& [areas, count] : state.links) {
            if (state.connected[areas.first] != state.connected[areas.second]) {
                state.connected.set(areas.first).set(areas.second);
                grew = true;
            }
        }
    }
}

void changeLink(World& world, const Door& door, int change) {
    const int one = world.areaAt(door.tile + door.along());
    const int other = world.areaAt(door.tile - door.along());
    if (one == kNoArea || other == kNoArea) {
        world.report(
            FaultKind::DoorWithoutArea, door.tile, false,
            "This door does not have floor on both sides. The game would go on, but joins no areas through it, "
            "so enemies beyond it stay frozen.");
        return;
    }
    const std::pair<int, int> areas = std::minmax(one, other);
    if ((world.state.links[areas] += change) == 0)
        world.state.links.erase(areas);
}

void askToOpen(Door& door) {
    if (door.control == DoorControl::Sealed)
        return;
    if (door.phase == DoorPhase::Open)
        door.heldTics = 0;
    else
        door.phase = DoorPhase::Opening;
}

void askToClose(World& world, int number) {
    Door& door = world.state.doors[number];
    if (isDoorwayInUse(world, door))
        return;
    if (world.isConnected(world.areaAt(door.tile)))
        world.play(sound::kDoorCloses, centreOf(door.tile));
    door.phase = DoorPhase::Closing;
    world.setOccupant(door.tile, barrierOf(number));
}

void operateDoor(World& world, int number) {
    Door& door = world.state.doors[number];
    const int keys = world.definitions.tile(door.code).keys;
    if (door.control == DoorControl::HeldOpen)
        world.play(sound::kNothingToUse);
    else if (door.control == DoorControl::Sealed || (world.state.inventory.keys & keys) != keys)
        world.play(sound::kRefusal);
    else if (door.phase == DoorPhase::Closed || door.phase == DoorPhase::Closing)
        askToOpen(door);
    else
        askToClose(world, number);
}

void moveDoors(World& world) {
    for (int number = 0; number < std::ssize(world.state.doors); ++number) {
        Door& door = world.state.doors[number];
        switch (door.phase) {
        case DoorPhase::Closed: break;
        case DoorPhase::Opening: slideOpen(world, door); break;
        case DoorPhase::Closing: slideShut(world, number); break;
        case DoorPhase::Open:
            door.heldTics = static_cast<std::int16_t>(door.heldTics + world.tics);
            if (door.heldTics >= door.staysTics && door.staysTics >= 0 && door.control != DoorControl::HeldOpen)
                askToClose(world, number);
            break;
        }
    }
}

}  // namespace sim

void forceDoor(const Definitions& definitions, GameState& state, int doorNumber, bool open) {
    Events unheard;
    sim::World world{definitions, state, unheard};
    Door& door = state.doors[doorNumber];
    if (door.opening == 0)
        sim::changeLink(world, door, +1);
    if (open) {
        sim::finishOpening(world, door);
        sim::refreshConnectedAreas(state);
    } else {
        sim::finishClosing(world, door);
        world.setOccupant(door.tile, sim::barrierOf(doorNumber));
    }
}

}  // namespace ww
