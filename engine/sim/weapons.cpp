#include "engine/sim/weapons.h"

#include "engine/sim/aim.h"
#include "engine/sim/combat.h"
#include "engine/sim/projectiles.h"
#include "engine/sim/senses.h"
#include "engine/sim/simulation.h"

namespace ww::sim {
namespace {

void stab(World& world, const WeaponInfo& weapon) {
    constexpr Units kKnifeReach = 98304;
    if (const auto target = targetOf(world.state); target && target->distance <= kKnifeReach)
        woundEnemy(world, world.state.actorPool[target->slot], (world.random() >> 4) * weapon.damagePercent / 100);
}

void fireGun(World& world, const WeaponInfo& weapon) {
    GameState& state = world.state;
    const auto target = targetOf(state);
    if (!target || !hasLineToPlayer(state, state.actorPool[target->slot].position))
        return;
    Actor& enemy = state.actorPool[target->slot];
    const int distance = tileDistance(state.player.tile, enemy.goal);
    if (distance < 4 || world.random() / 12 >= distance)
        woundEnemy(world, enemy, world.random() / (distance < 2 ? 4 : 6) * weapon.damagePercent / 100);
}

void strike(World& world, const WeaponInfo& weapon) {
    world.play(weapon.sound);
    if (weapon.attack != Attack::Melee && !weapon.silent)
        world.makeNoise();
    if (weapon.ammunition != kNoAmmunition)
        world.state.inventory.ammo[weapon.ammunition] -= weapon.roundsPerStrike;
    switch (weapon.attack) {
    case Attack::Melee: stab(world, weapon); break;
    case Attack::Hitscan: fireGun(world, weapon); break;
    case Attack::Projectile: launchForPlayer(world, weapon.projectile.value_or(ActorKind::Rocket)); break;
    }
}

/// Does what happens as a step ends, and returns the next. An empty weapon goes straight to its last.
int endStep(World& world, const WeaponInfo& weapon, int number, bool attackDown) {
    const int last = static_cast<int>(weapon.steps.size()) - 1;
    // A weapon that was picked up during the attack may have fewer steps.
    if (number > last)
        return number;
    const AttackStep& step = weapon.steps[number];
    if (!weapon.isLoaded(world.state.inventory.ammo))
        return step.strikes ? std::max(last, number + 1) : number + 1;
    if (step.strikes)
        strike(world, weapon);
    return step.repeatFrom > 0 && attackDown ? step.repeatFrom - 1 : number + 1;
}

/// The weapons that the player has and could fire now.
WeaponSet loadedWeapons(const World& world) {
    const Inventory& inventory = world.state.inventory;
    const std::vector<WeaponInfo>& weapons = world.definitions.cast.weapons;
    WeaponSet loaded = 0;
    for (std::size_t number = 0; number < weapons.size(); ++number)
        loaded |= weapons[number].isLoaded(inventory.ammo) ? setOf(static_cast<Weapon>(number)) : 0;
    return loaded & inventory.weapons;
}

/// For when the chosen one is empty. One that may blow up in his face is never taken up unasked.
Weapon spareWeapon(const World& world) {
    WeaponSet spares = loadedWeapons(world);
    while (spares != 0 && world.definitions.of(lastOf(spares)).attack == Attack::Projectile)
        spares &= ~setOf(lastOf(spares));
    return lastOf(spares);
}

}  // namespace

void selectWeapon(World& world, int buttons, int fresh) {
    Inventory& inventory = world.state.inventory;
    for (int key = 1; key <= kWeaponKeys; ++key) {
        if ((buttons & button::select(key)) == 0)
            continue;
        const WeaponSet loaded = loadedWeapons(world);
        // With nothing else to choose, the empty gun stays the chosen one, and comes back when it is loaded.
        if (std::has_single_bit(static_cast<unsigned>(loaded)) && (loaded & setOf(inventory.chosen)) == 0)
            return;
        const int count = static_cast<int>(world.definitions.cast.weapons.size());
        const bool takesTurns = world.definitions.of(inventory.chosen).key == key;
        const int first =
            takesTurns ? static_cast<int>(inventory.chosen) + ((fresh & button::select(key)) != 0 ? 1 : 0) : 0;
        for (int number = first; number < first + count; ++number) {
            if (const auto weapon = static_cast<Weapon>(number % count);
                (loaded & setOf(weapon)) != 0 && world.definitions.of(weapon).key == key) {
                inventory.inHand = inventory.chosen = weapon;
                return;
            }
        }
    }
}

void beginAttack(World& world) {
    Player& player = world.state.player;
    player.attacking = true;
    player.attackStep = 0;
    player.attackTimer = world.definitions.of(world.state.inventory.inHand).steps.front().tics;
}

void advanceAttack(World& world, bool attackDown) {
    Player& player = world.state.player;
    Inventory& inventory = world.state.inventory;
    const WeaponInfo& weapon = world.definitions.of(inventory.inHand);
    for (player.attackTimer -= world.tics; player.attackTimer <= 0;
         player.attackTimer += weapon.steps[player.attackStep].tics) {
        player.attackStep = endStep(world, weapon, player.attackStep, attackDown);
        if (player.attackStep >= std::ssize(weapon.steps)) {
            player.attacking = false;
            player.attackStep = 0;
            const bool isLoaded = world.definitions.of(inventory.chosen).isLoaded(inventory.ammo);
            inventory.inHand = isLoaded ? inventory.chosen : spareWeapon(world);
            return;
        }
    }
}

}  // namespace ww::sim
