#include "engine/sim/weapons.h"

#include "engine/rules/sounds.h"
#include "engine/sim/aim.h"
#include "engine/sim/combat.h"
#include "engine/sim/senses.h"
#include "engine/sim/simulation.h"

namespace ww::sim {
namespace {

constexpr int kAttackStepTics = 6;

// An attack has four steps: raise, strike, recover and lower.
constexpr int kStrikeStep = 1;
constexpr int kRecoverStep = 2;
constexpr int kLowerStep = 3;

void stab(World& world) {
    constexpr Units kKnifeReach = 98304;
    world.play(sound::kKnife);
    if (const auto target = targetOf(world.state); target && target->distance <= kKnifeReach)
        woundEnemy(world, world.state.actorPool[target->slot], world.random() >> 4);
}

void fireGun(World& world) {
    GameState& state = world.state;
    const Weapon gun = state.inventory.inHand;
    world.play(gun == Weapon::Pistol       ? sound::kPistol
               : gun == Weapon::MachineGun ? sound::kMachineGun
                                           : sound::kChainGun);
    world.makeNoise();
    --state.inventory.ammo;

    const auto target = targetOf(state);
    if (!target || !hasLineToPlayer(state, state.actorPool[target->slot].position))
        return;
    Actor& enemy = state.actorPool[target->slot];
    const int distance = tileDistance(state.player.tile, enemy.goal);
    if (distance < 4 || world.random() / 12 >= distance)
        woundEnemy(world, enemy, world.random() / (distance < 2 ? 4 : 6));
}

/// Does what happens as a step ends, and returns the next.
int endStep(World& world, int step, bool attackDown) {
    const Inventory& inventory = world.state.inventory;
    const bool loaded = inventory.ammo > 0;
    if (step == kStrikeStep) {
        if (inventory.inHand == Weapon::Knife)
            stab(world);
        else if (loaded)
            fireGun(world);
        else
            return kLowerStep;
    } else if (step == kRecoverStep && loaded && inventory.inHand >= Weapon::MachineGun) {
        if (inventory.inHand == Weapon::ChainGun)
            fireGun(world);
        if (attackDown)
            return kStrikeStep;
    }
    return step + 1;
}

}  // namespace

void selectWeapon(Inventory& inventory, std::uint8_t buttons) {
    if (inventory.ammo == 0)
        return;
    for (const Weapon weapon : {Weapon::Knife, Weapon::Pistol, Weapon::MachineGun, Weapon::ChainGun}) {
        if (weapon <= inventory.best && (buttons & button::select(weapon)) != 0) {
            inventory.inHand = inventory.chosen = weapon;
            return;
        }
    }
}

void beginAttack(Player& player) {
    player.attacking = true;
    player.attackStep = 0;
    player.attackTimer = kAttackStepTics;
}

void advanceAttack(World& world, bool attackDown) {
    Player& player = world.state.player;
    Inventory& inventory = world.state.inventory;
    for (player.attackTimer -= world.tics; player.attackTimer <= 0; player.attackTimer += kAttackStepTics) {
        if (player.attackStep == kLowerStep) {
            player.attacking = false;
            player.attackStep = 0;
            inventory.inHand = inventory.ammo == 0 ? Weapon::Knife : inventory.chosen;
            return;
        }
        player.attackStep = endStep(world, player.attackStep, attackDown);
    }
}

}  // namespace ww::sim
