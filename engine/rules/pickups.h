#pragma once

#include "engine/rules/edition.h"

#include <bit>
#include <string>

namespace ww {

/// A weapon's place in Cast::weapons. The built-in ones have names here, and a mod's own follow them.
enum class Weapon : std::uint8_t { Knife, Pistol, MachineGun, ChainGun };

/// A bit for each Weapon.
using WeaponSet = int;
constexpr int kMostWeapons = 30;

[[nodiscard]] constexpr WeaponSet setOf(Weapon weapon) {
    return 1 << static_cast<int>(weapon);
}
/// A weapon and all before it, which is how the original's come.
[[nodiscard]] constexpr WeaponSet weaponsUpTo(Weapon weapon) {
    return 2 * setOf(weapon) - 1;
}
[[nodiscard]] constexpr Weapon lastOf(WeaponSet weapons) {
    return static_cast<Weapon>(std::bit_width(static_cast<unsigned>(weapons | 1)) - 1);
}

/// Kinds of ammunition go by their place in Cast::ammunition.
constexpr int kBullets = 0;
constexpr int kNoAmmunition = -1;
constexpr int kMostAmmunitionKinds = 8;
constexpr int kMostRounds = 999;
using Rounds = std::array<int, kMostAmmunitionKinds>;

constexpr int kGoldKey = 1;
constexpr int kSilverKey = 2;
constexpr int kEveryKey = 255;
constexpr int kMaxHealth = 100;

// clang-format off
/// A pickup's place in Cast::pickups. The built-in ones have names here, and a mod's own follow them.
/// The third and fourth keys are only in mods: the game has the doors but not the keys.
enum class Pickup : std::uint16_t {
    None, DogFood, Food, Medkit, Blood, Clip, HalfClip, AmmoBox, MachineGun, ChainGun, GoldKey, SilverKey, Cross,
    Chalice, Chest, Crown, Life, Spear, ThirdKey, FourthKey,
};
// clang-format on

/// What collecting an item does. Effects apply in the order of the fields.
struct PickupInfo {
    std::string id;  ///< Its name in traces and definitions.
    int sound = -1;
    int health = 0;
    int ammo = 0;
    int ammunition = kBullets;
    WeaponSet weapons = 0;  ///< The last of them is taken in hand, if it is new.
    int keys = 0;
    int score = 0;
    bool life = false;
    bool treasure = false;
    bool grin = false;
    bool isSpear = false;  ///< Leads straight to the last level.
    int refusedAboveHealth = kMaxHealth;
    bool refusedWhenFull = false;  ///< Of its ammunition.

    // For those that an enemy drops.
    int sprite = -1;                       ///< -1 for that of the first object that gives it.
    Pickup droppedIfOwned = Pickup::None;  ///< Instead, if the player has its weapons.

    bool operator==(const PickupInfo&) const = default;
};

}  // namespace ww
