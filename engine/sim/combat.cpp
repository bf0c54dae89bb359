#include "engine/sim/combat.h"

#include "engine/rules/sounds.h"
#include "engine/sim/actor_list.h"
#include "engine/sim/aim.h"
#include "engine/sim/items.h"
#include "engine/sim/player_health.h"
#include "engine/sim/senses.h"

namespace ww::sim {
namespace {

void killEnemy(World& world, Actor& enemy) {
    GameState& state = world.state;
    const ActorInfo& info = infoOf(enemy.kind);
    // Any mark on the tile that it was heading for stays behind.
    enemy.goal = tileOf(enemy.position);
    addScore(world, info.score);
    switchState(enemy, State::Dying1);
    if (info.drop != Pickup::None) {
        const Weapon weapon = infoOf(info.drop).weapon;
        const bool alreadyOwned = weapon != Weapon::Knife && state.inventory.best >= weapon;
        dropItem(world, alreadyOwned ? Pickup::HalfClip : info.drop, enemy.goal);
    }
    if (findState(enemy.kind, State::Replay) != nullptr)
        state.killSpot = state.player.position;
    if (enemy.kind == ActorKind::Schabbs || enemy.kind == ActorKind::Hitler)
        deathCry(world, enemy);
    ++state.counts.kills;
    enemy.shootable = false;
    enemy.marking = Marking::Weak;
    world.setOccupant(enemy.goal, {});
}

}  // namespace

void shootAtPlayer(World& world, const Actor& shooter) {
    constexpr int kRunningEffort = 6000;
    const GameState& state = world.state;
    if (!world.isConnected(shooter.area) || !hasLineToPlayer(state, shooter.position))
        return;
    const ActorInfo& info = infoOf(shooter.kind);
    int distance = tileDistance(shooter.goal, state.player.tile);
    if (info.marksman)
        distance = 2 * distance / 3;
    const int chance =
        (state.player.effort >= kRunningEffort ? 160 : 256) - (isWatched(state, shooter) ? 16 : 8) * distance;
    if (world.random() < chance)
        hurtPlayer(world, shooter, world.random() >> (distance < 2 ? 2 : distance < 4 ? 3 : 4));
    world.play(info.attackSound, shooter.position);
}

void bitePlayer(World& world, const Actor& dog) {
    world.play(infoOf(dog.kind).attackSound, dog.position);
    if (axisDistance(dog.position, world.state.player.position) <= 2 * kTileUnits && world.random() < 180)
        hurtPlayer(world, dog, world.random() >> 4);
}

void woundEnemy(World& world, Actor& enemy, int damage) {
    world.makeNoise();
    enemy.hitPoints -= enemy.alerted ? damage : 2 * damage;
    if (enemy.hitPoints <= 0) {
        killEnemy(world, enemy);
        return;
    }
    if (!enemy.alerted) {
        enemy.alarm = Alarm::Wound;
        becomeAlerted(world, enemy);
    }
    if (findState(enemy.kind, State::FlinchOdd) != nullptr)
        switchState(enemy, enemy.hitPoints % 2 == 1 ? State::FlinchOdd : State::FlinchEven);
}

void deathCry(World& world, const Actor& enemy) {
    const Edition edition = world.definitions.edition();
    const bool shareware = edition == Edition::Shareware;
    const ActorInfo& info = infoOf(enemy.kind);
    // In a demo, slots 19, 29 and so on count as floors of episode 1, and so are no secret levels.
    constexpr int kFirstSecretSlot = 9;
    const bool passesForOrdinary = world.state.isDemo && !world.isSpear() && world.state.slot != kFirstSecretSlot;
    const bool luckyDraw =
        !shareware && !passesForOrdinary && world.definitions.isSecretLevel(world.state.slot) && world.random() == 0;
    if (luckyDraw && info.role == Role::Regular)
        cryOut(world, enemy, sound::kRareDeathCry.in(edition));
    else if (enemy.kind == ActorKind::Guard)
        cryOut(world, enemy, sound::kGuardDeathCries[world.random() % (shareware ? 2 : 8)].in(edition));
    else
        cryOut(world, enemy, info.deathSound);
}

}  // namespace ww::sim
