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
    const ActorInfo& info = world.infoOf(enemy);
    // Any mark on the tile that it was heading for stays behind.
    enemy.goal = tileOf(enemy.position);
    addScore(world, info.score);
    switchState(world, enemy, State::Dying1);
    const PickupInfo& drop = world.definitions.of(info.drop);
    const bool alreadyOwned = drop.weapons != 0 && (drop.weapons & ~state.inventory.weapons) == 0;
    if (info.drop != Pickup::None)
        dropItem(world, alreadyOwned && drop.droppedIfOwned != Pickup::None ? drop.droppedIfOwned : info.drop,
                 enemy.goal);
    if (info.findState(State::Replay) != nullptr)
        state.killSpot = state.player.position;
    if (info.criesAtOnce)
        deathCry(world, enemy);
    if (info.countsAsKill())
        ++state.counts.kills;
    enemy.awake = enemy.awake || info.role == Role::Scenery;
    enemy.shootable = false;
    // Broken scenery leaves nothing to hold a door or a pushwall.
    enemy.marking = info.role == Role::Scenery ? Marking::Never : Marking::Weak;
    world.setOccupant(enemy.goal, {});
}

}  // namespace

void shootAtPlayer(World& world, const Actor& shooter) {
    constexpr int kRunningEffort = 6000;
    const GameState& state = world.state;
    if (!world.isConnected(shooter.area) || !hasLineToPlayer(state, shooter.position))
        return;
    const ActorInfo& info = world.infoOf(shooter);
    int distance = tileDistance(shooter.goal, state.player.tile);
    if (info.marksman)
        distance = 2 * distance / 3;
    const int chance =
        (state.player.effort >= kRunningEffort ? 160 : 256) - (isWatched(state, shooter) ? 16 : 8) * distance;
    if (world.random() < chance)
        hurtPlayer(world, shooter,
                   (world.random() >> (distance < 2   ? 2
                                       : distance < 4 ? 3
                                                      : 4)) *
                       info.damagePercent / 100);
    world.play(info.attackSound, shooter.position);
}

void bitePlayer(World& world, const Actor& dog) {
    world.play(world.infoOf(dog).attackSound, dog.position);
    if (axisDistance(dog.position, world.state.player.position) <= 2 * kTileUnits && world.random() < 180)
        hurtPlayer(world, dog, (world.random() >> 4) * world.infoOf(dog).damagePercent / 100);
}

void woundEnemy(World& world, Actor& enemy, int damage) {
    world.makeNoise();
    const ActorInfo& info = world.infoOf(enemy);
    const bool isSurprised = !enemy.alerted && info.isEnemy();
    enemy.hitPoints -= isSurprised ? 2 * damage : damage;
    if (enemy.hitPoints <= 0) {
        killEnemy(world, enemy);
        return;
    }
    if (isSurprised) {
        enemy.alarm = Alarm::Wound;
        becomeAlerted(world, enemy);
    }
    if (const State flinch = enemy.hitPoints % 2 == 1 ? State::FlinchOdd : State::FlinchEven;
        info.findState(flinch) != nullptr && (info.painChance >= 256 || world.random() < info.painChance))
        switchState(world, enemy, flinch);
}

void deathCry(World& world, const Actor& enemy) {
    const Edition edition = world.definitions.edition();
    const bool shareware = edition == Edition::Shareware;
    const ActorInfo& info = world.infoOf(enemy);
    // In a demo, slots 19, 29 and so on count as floors of episode 1, and so are no secret levels.
    constexpr int kFirstSecretSlot = 9;
    const bool passesForOrdinary = world.state.isDemo && !world.isSpear() && world.state.slot != kFirstSecretSlot;
    const bool luckyDraw =
        !shareware && !passesForOrdinary && world.definitions.isSecretLevel(world.state.slot) && world.random() == 0;
    if (luckyDraw && info.role == Role::Regular)
        cryOut(world, enemy, sound::kRareDeathCry.in(edition));
    else if (const std::vector<int>& cries = info.deathSounds; !cries.empty())
        cryOut(world, enemy, cries[cries.size() == 1 ? 0 : world.random() % cries.size()]);
}

}  // namespace ww::sim
