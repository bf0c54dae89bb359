#include "engine/sim/projectiles.h"

#include "engine/sim/actor_list.h"
#include "engine/sim/combat.h"
#include "engine/sim/deeds.h"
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

void burst(World& world, Actor& projectile) {
    if (world.infoOf(projectile).findState(State::Explode1) != nullptr)
        projectile.state = State::Explode1;  // with its timer left as it is
    else
        removeActor(world, projectile);
}

Actor* victimOf(World& world, const Actor& projectile, Units reach) {
    for (const ActorSlot slot : world.state.actors) {
        if (Actor& actor = world.state.actorPool[slot];
            actor.shootable && axisDistance(actor.position, projectile.position) < reach)
            return &actor;
    }
    return nullptr;
}

int damageOf(World& world, const Actor& projectile) {
    const ActorInfo& info = world.infoOf(projectile);
    return info.damageRoll ? std::max(0, valueFor(world, projectile, *info.damageRoll))
                           : info.damage + (world.random() >> 3);
}

/// Returns true if the projectile's flight has ended. `before` is where it last was.
bool strikes(World& world, Actor& projectile, Point before, const ProjectileSize& size) {
    const ActorInfo& info = world.infoOf(projectile);
    const bool hasBlast = info.hasAction(Action::Explode);
    if (world.isObstructed(projectile.position, size.radius)) {
        world.play(info.wallSound, projectile.position);
        // From inside the wall, its blast would reach nothing.
        if (hasBlast)
            projectile.position = before;
        burst(world, projectile);
        return true;
    }
    if (projectile.isPlayers) {
        Actor* victim = victimOf(world, projectile, size.reach);
        if (victim == nullptr)
            return false;
        woundEnemy(world, *victim, damageOf(world, projectile));
    } else if (axisDistance(projectile.position, world.state.player.position) < size.reach) {
        hurtPlayer(world, projectile, damageOf(world, projectile));
    } else {
        return false;
    }
    if (hasBlast || projectile.isPlayers)
        burst(world, projectile);
    else
        removeActor(world, projectile);
    return true;
}

/// `shot` says what it is, where it starts and which way it goes.
void addProjectile(World& world, Actor shot) {
    if (world.state.actors.size() >= kMostActors)
        return;
    const ActorInfo& info = world.infoOf(shot);
    shot.state = State::Fly1;
    shot.timer = 1;
    shot.speed = info.idleSpeed;
    shot.marking = info.leavesNoMark || shot.isPlayers ? Marking::Never : Marking::Weak;
    shot.awake = true;
    addActor(world, shot);
    world.play(info.launchSound, shot.position);
}

}  // namespace

void launch(World& world, const Actor& shooter, int degreesOff) {
    if (const auto kind = world.infoOf(shooter).projectile)
        launch(world, shooter, *kind, degreesOff);
}

void launch(World& world, const Actor& shooter, ActorKind kind, int degreesOff) {
    const int angle = wrapDegrees(bearing(shooter.position, world.state.player.position) + degreesOff);
    addProjectile(
        world,
        {.origin = shooter.origin, .kind = kind, .position = shooter.position, .goal = shooter.goal, .angle = angle});
}

void launchForPlayer(World& world, ActorKind kind) {
    const Player& player = world.state.player;
    addProjectile(world, {.origin = player.tile,
                          .kind = kind,
                          .position = player.position,
                          .goal = player.tile,
                          .angle = player.angle,
                          .isPlayers = true});
}

void fly(World& world, Actor& projectile) {
    // The original's longest move would take a mod's faster ones through walls.
    constexpr int kFastestOriginal = 8192;
    const bool isModern =
        world.state.quirks.oneProjectileSize || projectile.isPlayers || projectile.speed > kFastestOriginal;
    const ProjectileSize& size = isModern ? kModernSize : kOriginalSize;
    for (Units left = projectile.speed * world.tics; left > 0;) {
        const Units length = std::min(left, size.longestMove);
        left -= length;
        // The original limits only moves to the east and south.
        const Point move = displacement(length, projectile.angle);
        const Point before = projectile.position;
        projectile.position = before + Point{std::min(move.x, kTileUnits), std::min(move.y, kTileUnits)};
        if (strikes(world, projectile, before, size))
            return;
        projectile.goal = tileOf(projectile.position);
    }
}

void leaveTrail(World& world, const Actor& rocket) {
    const ActorInfo& info = world.infoOf(rocket);
    if (!info.trail || world.state.actors.size() >= kMostActors)
        return;
    addActor(world, {.origin = rocket.origin,
                     .kind = *info.trail,
                     .state = info.trailState.value_or(world.definitions.of(*info.trail).states.front().id),
                     .timer = 6,
                     .position = rocket.position,
                     .goal = rocket.goal,
                     .direction = Direction::East,
                     .marking = Marking::Never,
                     .awake = true});
}

}  // namespace ww::sim
