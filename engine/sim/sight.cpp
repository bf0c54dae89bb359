#include "engine/sim/sight.h"

#include "engine/sim/items.h"
#include "engine/sim/view.h"

namespace ww::sim {
namespace {

struct Visible {
    Grid<std::uint8_t> tiles;
    TileRect bounds;  ///< Spares a large map's far-off things a look at `tiles`.
};

void reportOpenBorder(World& world, TilePos beyond) {
    const GameState& state = world.state;
    if (state.cheats.noClipping || state.finale != Finale::None || hasReported(state, FaultKind::NoStart))
        return;
    const TilePos edge{std::clamp(beyond.x, 0, state.walls.width() - 1),
                       std::clamp(beyond.y, 0, state.walls.height() - 1)};
    const bool sideways = edge.x != beyond.x;
    world.report(FaultKind::ViewLeavesMap, edge, sideways,
                 sideways
                     ? "The border is open and in view. The game would quit to DOS over a missing graphics page."
                     : "The border is open and in view. The game would show the opposite edge of the map through it.");
}

Visible castRays(World& world, const Eye& eye, const Lens& lens) {
    const GameState& state = world.state;
    Visible visible{{state.walls.width(), state.walls.height()}, {tileOf(eye.position), tileOf(eye.position)}};
    const View view = castView(state, eye, lens);
    for (const TilePos tile : view.passed)
        visible.tiles[tile] = 1;
    for (const TilePos tile : view.ends) {
        TileRect& bounds = visible.bounds;
        bounds = {{std::min(bounds.first.x, tile.x), std::min(bounds.first.y, tile.y)},
                  {std::max(bounds.last.x, tile.x), std::max(bounds.last.y, tile.y)}};
        if (!visible.tiles.contains(tile))
            reportOpenBorder(world, tile);
    }
    return visible;
}

void lookAtItems(World& world, const Eye& eye, const Visible& visible) {
    const TileRect near = visible.bounds.grown(1);
    for (Item& item : world.state.items) {
        item.inReach = false;
        if (!near.contains(item.tile) || visible.tiles[item.tile] == 0 || !item.present)
            continue;
        if (world.definitions.object(item.code).kind == ObjectKind::Crash) {
            world.report(FaultKind::CrashingObject, item.tile, true,
                         "This object belongs to Spear of Destiny. The game would quit to DOS on seeing it.");
        }
        if (item.pickup == Pickup::None || world.state.quirks.pickupsByTouch)
            continue;
        const Units depth = eye.forwardTo(centreOf(item.tile)) - kItemDepthBias;
        item.inReach = depth >= kNearestDepth && depth < kTileUnits &&
                       std::abs(eye.acrossTo(centreOf(item.tile))) < kTileUnits / 2;
        if (item.inReach)
            collect(world, item);
    }
}

void lookAtActors(GameState& state, const Eye& eye, const Lens& lens, const Visible& visible) {
    const TileRect near = visible.bounds.grown(2);
    for (const ActorSlot slot : state.actors) {
        Actor& actor = state.actorPool[slot];
        if (!near.contains(actor.goal) || !isInView(state, visible.tiles, actor)) {
            actor.seen = false;
            continue;
        }
        actor.awake = true;
        actor.depth = eye.forwardTo(actor.position) - kActorDepthBias;
        // One that is too close keeps its old column, and so can be shot from behind.
        if (actor.depth >= kNearestDepth) {
            actor.column = lens.columnOf(eye.acrossTo(actor.position), actor.depth);
            actor.seen = true;
        }
    }
}

}  // namespace

void runSightPass(World& world, const Lens& lens) {
    const Eye eye = Eye::behind(world.state.player.position, world.state.player.angle);
    const Visible visible = castRays(world, eye, lens);
    lookAtItems(world, eye, visible);
    lookAtActors(world.state, eye, lens, visible);
}

}  // namespace ww::sim
