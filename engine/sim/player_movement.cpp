#include "engine/sim/player_movement.h"

#include "engine/rules/sounds.h"
#include "engine/sim/devices.h"
#include "engine/sim/doors.h"
#include "engine/sim/finale.h"
#include "engine/sim/items.h"
#include "engine/sim/triggers.h"

#include <utility>

namespace ww {
namespace sim {
namespace {

bool tryPosition(World& world, Point position) {
    const GameState& state = world.state;
    const TileRect box = boxAround(position, kPlayerRadius);
    const bool noClipping = state.cheats.noClipping;
    if (noClipping ? box.clippedTo(state.occupants.tiles()) != box : world.isObstructed(position, kPlayerRadius))
        return false;
    if (state.quirks.pickupsByTouch)
        collectByTouch(world, position);
    for (const TilePos tile : box.grown(1)) {
        const Actor* enemy = noClipping ? nullptr : world.shootableMarkAt(tile);
        if (enemy != nullptr && axisDistance(enemy->position, position) <= kPersonalSpace)
            return false;
    }
    world.state.player.position = position;
    return true;
}

void pushPlayer(World& world, int angle, Units length) {
    constexpr Units kLongestPush = 2 * kPlayerRadius - 1;
    Player& player = world.state.player;
    player.effort += length;
    if (length > 0)
        player.idleTics = 0;

    const Point move = displacement(std::min(length, kLongestPush), angle);
    if (!tryPosition(world, player.position + move)) {
        world.play(sound::kBump);
        if (!tryPosition(world, player.position + Point{move.x, 0}))
            tryPosition(world, player.position + Point{0, move.y});
    }
    const TilePos before = std::exchange(player.tile, tileOf(player.position));
    player.area = world.areaAt(player.tile);
    const bool hasEntered = length > 0 && player.tile != before;
    if (!triggersAt(world.state, player.tile).empty()) {
        if (hasEntered)
            crossTriggers(world, before);
    } else if (world.objectAt(player.tile).kind == ObjectKind::Victory) {
        beginVictoryRun(world);
    } else if (hasEntered && world.objectAt(player.tile).isPad()) {
        enterTile(world);
    }
}

}  // namespace

void turnAndMove(World& world, Input input) {
    constexpr int kUnitsPerBackwardMove = 100;
    GameState& state = world.state;
    Player& player = state.player;
    const bool strafes = (input.buttons & button::kStrafe) != 0;
    const int side = (input.sidestep + (strafes ? input.turn : 0)) * world.tics;
    const int forward = -input.move * world.tics;

    player.effort = 0;
    if (!strafes) {
        player.turnRemainder += input.turn * world.tics;
        player.angle = wrapDegrees(player.angle - player.turnRemainder / kTurnPerDegree);
        player.turnRemainder %= kTurnPerDegree;
    }
    if (side != 0)
        pushPlayer(world, player.angle + (side > 0 ? -90 : 90), kUnitsPerMove * std::abs(side));
    if (forward > 0)
        pushPlayer(world, player.angle, kUnitsPerMove * forward);
    else if (forward < 0)
        pushPlayer(world, player.angle + 180, kUnitsPerBackwardMove * -forward);

    if (state.finale == Finale::None)
        noteLineEnd(player);
    if (!state.cheats.noClipping && player.effort > 0 &&
        world.definitions.tile(state.floors.valueOr(player.tile, 0)).kind == TileKind::Void) {
        world.report(
            FaultKind::NoArea, player.tile, false,
            "This floor has no area. The game would go on with stray memory, and enemies here may stay frozen.");
    }
}

void placePlayer(World& world, Placement placement) {
    Player& player = world.state.player;
    player.position = placement.position;
    player.angle = wrapDegrees(placement.angle);
    pushPlayer(world, 0, 0);
    noteLineEnd(player);
}

}  // namespace sim

void teleportPlayer(const Definitions& definitions, GameState& state, Placement placement) {
    Events unheard;
    sim::World world{definitions, state, unheard};
    sim::placePlayer(world, placement);
    sim::refreshConnectedAreas(state);
}

}  // namespace ww
