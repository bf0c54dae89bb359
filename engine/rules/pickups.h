#pragma once

#include "engine/rules/edition.h"

namespace ww {

enum class Weapon : std::uint8_t { Knife, Pistol, MachineGun, ChainGun };

constexpr int kGoldKey = 1;
constexpr int kSilverKey = 2;
constexpr int kMaxHealth = 100;
constexpr int kMaxAmmo = 99;

enum class Pickup : std::uint8_t {
    None,
    DogFood,
    Food,
    Medkit,
    Blood,
    Clip,
    HalfClip,
    AmmoBox,
    MachineGun,
    ChainGun,
    GoldKey,
    SilverKey,
    Cross,
    Chalice,
    Chest,
    Crown,
    Life,
    Spear,
    ThirdKey,  ///< Like the next, only in mods: the game has the doors but not the keys.
    FourthKey,
};

constexpr int kPickupCount = static_cast<int>(Pickup::FourthKey) + 1;

/// What collecting an item does. Effects apply in the order of the fields.
struct PickupInfo {
    std::string_view id;  ///< Its name in traces and definitions.
    int sound = -1;
    int health = 0;
    int ammo = 0;
    Weapon weapon = Weapon::Knife;
    int keys = 0;
    int score = 0;
    bool life = false;
    bool treasure = false;
    int refusedAboveHealth = kMaxHealth;
    int refusedAboveAmmo = kMaxAmmo;
    int droppedSprite = -1;  ///< For those that an enemy can drop.
};

[[nodiscard]] const PickupInfo& infoOf(Pickup pickup);

}  // namespace ww
