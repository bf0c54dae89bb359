#include "engine/sim/blasts.h"

#include "engine/sim/combat.h"
#include "engine/sim/player_health.h"

namespace ww::sim {
namespace {

bool stopsBlast(const GameState& state, TilePos tile) {
    const WallCell cell = state.walls.valueOr(tile, {WallCell::Kind::Wall});
    if (cell.kind == WallCell::Kind::Door)
        return state.doors[cell.value].opening < kDoorFullyOpen / 2;
    return cell.kind != WallCell::Kind::Empty;
}

bool isShielded(const GameState& state, Point from, Point to) {
    constexpr Units kStride = kTileUnits / 8;
    const int strides = axisDistance(from, to) / kStride + 1;
    const Point stride{(to.x - from.x) / strides, (to.y - from.y) / strides};
    Point spot = from;
    for (int done = 1; done < strides; ++done) {
        spot = spot + stride;
        if (stopsBlast(state, tileOf(spot)))
            return true;
    }
    return false;
}

/// All of it within a tile, and then less, down to nothing a tile past the radius.
int blastDamageAt(const World& world, const Actor& source, Point spot) {
    const ActorInfo& info = world.infoOf(source);
    const std::int64_t reach = std::int64_t{info.blastRadius} * kTileUnits;
    const std::int64_t left = reach + kTileUnits - std::max(axisDistance(source.position, spot), kTileUnits);
    if (left <= 0 || isShielded(world.state, source.position, spot))
        return 0;
    return static_cast<int>(info.blastDamage * left / reach);
}

}  // namespace

void explode(World& world, const Actor& source) {
    world.play(world.infoOf(source).attackSound, source.position);
    for (const ActorSlot slot : world.state.actors) {
        Actor& victim = world.state.actorPool[slot];
        if (!victim.shootable || &victim == &source)
            continue;
        if (const int damage = blastDamageAt(world, source, victim.position); damage > 0)
            woundEnemy(world, victim, damage);
    }
    if (const int damage = blastDamageAt(world, source, world.state.player.position); damage > 0)
        hurtPlayer(world, source, damage);
}

}  // namespace ww::sim
