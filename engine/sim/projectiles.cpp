#include "engine/sim/projectiles.h"

#include "engine/sim/actor_list.h"
#include "engine/sim/player_health.h"

#include <limits>

namespace ww::sim {
namespace {

struct ProjectileSize {
    Units radius;       ///< Against walls.
    Units reach;        ///< To the player's centre.
    Units longestMove;  ///< Between two tests.
};

constexpr ProjectileSize kOriginalSize{8192, 49152, std::numeric_limits<Units>::max()};
constexpr ProjectileSize kModernSize{11264, 33792, 10240};

/// Returns true if the projectile's flight has ended.
bool strikes(World& world, Actor& projectile, const ProjectileSize& size) {
    const ActorInfo& info = infoOf(projectile.kind);
    if (world.isObstructed(projectile.position, size.radius)) {
        world.play(info.wallSound.in(world.definitions.edition()), projectile.position);
        if (findState(projectile.kind, State::Explode1) != nullptr)
            projectile.state = State::Explode1;  // with its timer left as it is
        else
            removeActor(world, projectile);
        return true;
    }
    if (axisDistance(projectile.position, world.state.player.position) < size.reach) {
        hurtPlayer(world, projectile, info.damage + (world.random() >> 3));
        removeActor(world, projectile);
        return true;
    }
    return false;
}

}  // namespace

void launch(World& world, const Actor& shooter, int degreesOff) {
    if (world.state.actors.size() >= kMostActors)
        return;
    const ActorKind kind = infoOf(shooter.kind).projectile;
    addActor(world, {.origin = shooter.origin,
                     .kind = kind,
                     .state = State::Fly1,
                     .timer = 1,
                     .position = shooter.position,
                     .goal = shooter.goal,
                     .angle = wrapDegrees(bearing(shooter.position, world.state.player.position) + degreesOff),
                     .speed = infoOf(kind).idleSpeed,
                     .marking = kind == ActorKind::Fireball ? Marking::Never : Marking::Weak,
                     .awake = true});
    world.play(infoOf(kind).launchSound.in(world.definitions.edition()), shooter.position);
}

void fly(World& world, Actor& projectile) {
    const ProjectileSize& size = world.state.quirks.oneProjectileSize ? kModernSize : kOriginalSize;
    for (Units left = projectile.speed * world.tics; left > 0;) {
        const Units length = std::min(left, size.longestMove);
        left -= length;
        // The original limits only moves to the east and south.
        const Point move = displacement(length, projectile.angle);
        projectile.position = projectile.position + Point{std::min(move.x, kTileUnits), std::min(move.y, kTileUnits)};
        if (strikes(world, projectile, size))
            return;
        projectile.goal = tileOf(projectile.position);
    }
}

void leaveSmoke(World& world, const Actor& rocket) {
    if (world.state.actors.size() >= kMostActors)
        return;
    addActor(world, {.origin = rocket.origin,
                     .kind = ActorKind::Smoke,
                     .state = rocket.kind == ActorKind::Missile ? State::MissilePuff1 : State::Puff1,
                     .timer = 6,
                     .position = rocket.position,
                     .goal = rocket.goal,
                     .direction = Direction::East,
                     .marking = Marking::Never,
                     .awake = true});
}

}  // namespace ww::sim
