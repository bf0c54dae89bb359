#include "engine/sim/art_watch.h"

#include "engine/sim/rays.h"
#include "engine/sim/world.h"

#include <fmt/format.h>

namespace ww {
namespace {

void watchWalls(sim::World& world, const SparseArt& art) {
    // The game takes a wall's picture from the low six bits of its code.
    constexpr int kPictureBits = 63;
    const GameState& state = world.state;
    const Eye eye = Eye::behind(state.player.position, state.player.angle);
    for (int column = 0; column < kSightColumns; ++column) {
        const RayHit hit = castRay(state, eye.position, eye.headingOf(column), [](TilePos) {});
        const WallCell cell = state.walls.valueOr(hit.tile, {});
        if (cell.kind != WallCell::Kind::Wall && cell.kind != WallCell::Kind::Pushwall)
            continue;
        const int ownPage = world.definitions.tile(cell.value).page;
        const int page = ownPage >= 0 ? ownPage : world.definitions.tile(cell.value & kPictureBits).page;
        if (page >= 0 && art.lacksWall(page + (hit.acrossColumns ? 1 : 0))) {
            world.report(FaultKind::MissingWall, hit.tile, true,
                         fmt::format("The set has no picture for wall {}. The game would quit to DOS on seeing it.",
                                     cell.value));
            return;
        }
    }
}

}  // namespace

void watchForMissingArt(const Definitions& definitions, const SparseArt& art, GameState& state, Events& events) {
    sim::World world{definitions, state, events};
    if (!world.hasReported(FaultKind::MissingWall))
        watchWalls(world, art);
    for (const ActorSlot slot : state.actors) {
        const Actor& actor = state.actorPool[slot];
        if (actor.seen && !world.hasReported(FaultKind::MissingSprite) &&
            art.lacksSprite(actor.row().sprite.in(definitions.edition()))) {
            world.report(
                FaultKind::MissingSprite, actor.goal, true,
                fmt::format("The set has no sprites for this enemy ({}). The game would quit to DOS on seeing it.",
                            infoOf(actor.kind).name));
        }
    }
}

}  // namespace ww
