#include "engine/sim/pushwall.h"

#include "engine/rules/sounds.h"
#include "engine/sim/simulation.h"

namespace ww::sim {
namespace {

bool canSlideInto(World& world, TilePos from, TilePos tile) {
    if (!world.state.walls.contains(tile)) {
        world.report(
            FaultKind::PushedBorder, from, false,
            "This pushwall has reached the edge of the map. In the game, stray memory decides whether it moves "
            "on and opens the border.");
    }
    return !stopsPushwall(world.occupantAt(tile), world.state.quirks);
}

/// Makes `rear` the moving wall, and the tile ahead of it solid at once.
void startSliding(World& world, TilePos rear, WallCell wall) {
    GameState& state = world.state;
    const TilePos front = rear + stepOf(state.pushwall.direction);
    state.pushwall.tile = rear;
    state.walls[rear] = {WallCell::Kind::Pushwall, false, wall.value};
    state.walls[front] = wall;
    state.occupants[front] = {Occupant::Kind::Wall};
}

}  // namespace

void tryPush(World& world, TilePos tile, Direction direction) {
    GameState& state = world.state;
    WallCell wall = state.walls[tile];
    if (state.pushwall.moving || wall.isClear())
        return;
    if (!canSlideInto(world, tile, tile + stepOf(direction))) {
        world.play(sound::kRefusal);
        return;
    }
    if (wall.kind == WallCell::Kind::Door) {
        world.report(FaultKind::PushedDoor, tile, false,
                     "This door has a pushwall marker. The game would turn it into a wall, which slides off.");
    }
    if (wall.kind != WallCell::Kind::Wall)
        wall = {WallCell::Kind::Wall, false, 1};
    state.pushwall = {.moving = true, .direction = direction, .progress = 1};
    startSliding(world, tile, wall);
    state.objects[tile] = 0;
    ++state.counts.secrets;
    world.play(sound::kPushwall);
}

bool sendWall(World& world, const WaitingPush& push) {
    constexpr int kFurthest = 512;
    GameState& state = world.state;
    const WallCell wall = state.walls[push.tile];
    if (wall.kind != WallCell::Kind::Wall)
        return false;
    if (state.pushwall.moving) {
        if (std::ranges::find(state.waitingPushes, push) == state.waitingPushes.end())
            state.waitingPushes.push_back(push);
        return true;
    }
    const TilePos front = push.tile + stepOf(push.direction);
    if (front == state.player.tile || !canSlideInto(world, push.tile, front)) {
        world.play(sound::kRefusal);
        return false;
    }
    state.pushwall = {
        .moving = true, .direction = push.direction, .progress = 1, .tiles = push.tiles > 0 ? push.tiles : kFurthest};
    startSliding(world, push.tile, wall);
    world.play(sound::kPushwall);
    return true;
}

void movePushwall(World& world) {
    GameState& state = world.state;
    Pushwall& pushwall = state.pushwall;
    if (!pushwall.moving && !state.waitingPushes.empty()) {
        const WaitingPush next = state.waitingPushes.front();
        state.waitingPushes.erase(state.waitingPushes.begin());
        sendWall(world, next);
    }
    if (!pushwall.moving)
        return;
    const int tilesBefore = pushwall.progress / kPushTicsPerTile;
    pushwall.progress += world.tics;
    if (pushwall.progress / kPushTicsPerTile == tilesBefore)
        return;

    const TilePos rear = pushwall.tile;
    const TilePos front = rear + stepOf(pushwall.direction);
    const Code code = state.walls[rear].value;
    state.walls[rear] = {};
    const bool uncoversScenery = state.quirks.pushwallsPassScenery && world.objectAt(rear).blocking;
    state.occupants[rear] = uncoversScenery ? Occupant{Occupant::Kind::Scenery} : Occupant{};
    state.floors[rear] = world.definitions.floorCode(state.player.area).value_or(0);

    // The original stops only above two tiles' worth, so landing on it exactly sends the wall a third tile.
    const int lastProgress =
        pushwall.tiles.value_or(kShortTravel) * kPushTicsPerTile - (state.quirks.twoTilePushwalls ? 1 : 0);
    const bool meetsPlayer = pushwall.tiles && front + stepOf(pushwall.direction) == state.player.tile;
    if (pushwall.progress > lastProgress || meetsPlayer ||
        !canSlideInto(world, front, front + stepOf(pushwall.direction))) {
        pushwall.moving = false;
        pushwall.tile = front;
        return;
    }
    startSliding(world, front, {WallCell::Kind::Wall, false, code});
}

}  // namespace ww::sim
