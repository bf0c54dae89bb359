#include "engine/sim/devices.h"

#include "engine/rules/sounds.h"
#include "engine/sim/doors.h"
#include "engine/sim/player_movement.h"

namespace ww::sim {

void removeWall(World& world, TilePos tile) {
    GameState& state = world.state;
    state.walls[tile] = {};
    if (state.occupants[tile].isSolid())
        state.occupants[tile] = {};
    state.floors[tile] = state.floors.valueOr(state.player.tile, 0);
    int own = kNoArea;
    for (const Direction side : kCardinalDirections) {
        const int area = world.areaAt(tile + stepOf(side));
        if (area != kNoArea && own == kNoArea) {
            own = area;
            state.floors[tile] = state.floors[tile + stepOf(side)];
        } else if (area != kNoArea && area != own) {
            ++state.links[std::minmax(own, area)];
        }
    }
}

void linkTeleporters(World& world) {
    GameState& state = world.state;
    std::vector<TilePos> pads;
    // Two of each code are enough, since only the teleporter's own tile is passed over.
    std::map<Code, std::vector<TilePos>> landings;
    for (const TilePos tile : state.objects.tiles()) {
        if (state.objects[tile] != 0 && world.objectAt(tile).kind == ObjectKind::Teleporter &&
            world.objectAt(tile).triggers.empty()) {
            pads.push_back(tile);
            landings.try_emplace(world.objectAt(tile).to);
        }
    }
    if (pads.empty())
        return;
    for (const TilePos tile : state.objects.tiles()) {
        const auto found = landings.find(state.objects[tile]);
        if (found != landings.end() && found->second.size() < 2 && world.objectAt(tile).isDefined() &&
            !state.occupants[tile].obstructs())
            found->second.push_back(tile);
    }
    for (const TilePos pad : pads) {
        for (const TilePos landing : landings[world.objectAt(pad).to]) {
            if (landing != pad)
                state.teleports.try_emplace(pad, landing);
        }
    }
}

void enterTile(World& world) {
    GameState& state = world.state;
    const ObjectDef& pad = world.objectAt(state.player.tile);
    if (const auto way = state.teleports.find(state.player.tile); way != state.teleports.end()) {
        const Direction facing = world.objectAt(way->second).facing;
        placePlayer(world, {centreOf(way->second), facing == Direction::None ? state.player.angle : degreesOf(facing)});
        refreshConnectedAreas(state);
        world.play(pad.sound);
    }
    if (const ObjectDef& ground = world.objectAt(state.player.tile); ground.kind == ObjectKind::Exit) {
        state.outcome = ground.isSecret ? Outcome::SecretElevator : Outcome::Elevator;
        world.play(ground.sound < 0 ? sound::kElevator : ground.sound);
    }
}

void throwSwitch(World& world, TilePos wall) {
    GameState& state = world.state;
    const ObjectDef& lever = world.objectAt(wall);
    state.objects[wall] = 0;
    if (const Code thrown = world.definitions.tile(state.walls[wall].value).becomes; thrown != 0)
        state.walls[wall].value = thrown;
    world.play(lever.sound < 0 ? sound::kElevator : lever.sound);
    for (const TilePos tile : state.objects.tiles()) {
        if (state.objects[tile] != lever.to || world.objectAt(tile).kind != ObjectKind::Remote)
            continue;
        if (const WallCell cell = state.walls[tile]; cell.kind == WallCell::Kind::Door) {
            state.doors[cell.value].control = DoorControl::HeldOpen;
            askToOpen(state.doors[cell.value]);
        } else if (cell.kind == WallCell::Kind::Wall) {
            removeWall(world, tile);
        }
    }
    refreshConnectedAreas(state);
}

}  // namespace ww::sim
