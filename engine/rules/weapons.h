#pragma once

#include "engine/rules/actors.h"

namespace ww {

/// The keys that select weapons, as many as a demo can record.
constexpr int kWeaponKeys = 4;

struct AmmunitionInfo {
    std::string id;
    std::string name;
    int most = 99;

    bool operator==(const AmmunitionInfo&) const = default;
};

enum class Attack : std::uint8_t { Melee, Hitscan, Projectile };

/// One picture of an attack, and what happens as it ends.
struct AttackStep {
    int tics = 6;
    int frame = 0;  ///< Counted from the weapon's sprite at rest.
    bool strikes = false;
    int repeatFrom = 0;  ///< The step, counted from 1, to go back to while the button is held. 0 for none.

    bool operator==(const AttackStep&) const = default;
};

struct WeaponInfo {
    std::string id;
    std::string name;
    int key = 1;  ///< 1 to kWeaponKeys. Weapons that share a key take turns.
    /// Which of the original's four it is shown as: in the status bar, and in the hand unless it has a `firstSprite`.
    int picture = 1;
    int firstSprite = -1;
    Attack attack = Attack::Hitscan;
    int ammunition = kBullets;
    int roundsPerStrike = 1;
    int damagePercent = 100;
    std::optional<ActorKind> projectile;
    int sound = -1;
    bool silent = false;            ///< Only a hit is heard, as with any melee weapon.
    std::vector<AttackStep> steps;  ///< There is at least one.

    [[nodiscard]] bool isLoaded(const Rounds& ammo) const {
        return ammunition == kNoAmmunition || ammo[ammunition] >= roundsPerStrike;
    }
    bool operator==(const WeaponInfo&) const = default;
};

}  // namespace ww
