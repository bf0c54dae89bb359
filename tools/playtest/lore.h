#pragma once

#include "engine/sim/game_state.h"

namespace ww::playtest {

/// What someone who has played the game knows of a kind of actor.
struct ActorLore {
    bool isRanged = false;
    bool isTough = false;    ///< Shots neither interrupt it nor soon kill it.
    bool endsLevel = false;  ///< By dying.
    int keys = 0;            ///< That any of its forms drops.
    int hitPoints = 0;       ///< Of all its forms.
    int blastTiles = 0;      ///< The reach of its explosion.
};

struct WeaponLore {
    bool repeats = false;  ///< While the button is held.
    int strikesPerPress = 0;
    int damagePerStrike = 0;
    int damagePerSecond = 0;
    int blastTiles = 0;
};

/// Whether leaving a state harms the player at once, if it hits.
[[nodiscard]] bool isBlow(Action action);

/// What the definitions come to in a fight. The players know no actor or weapon by name.
class Lore {
public:
    /// `definitions` must outlive it.
    Lore(const Definitions& definitions, int skill);

    [[nodiscard]] const Definitions& definitions() const { return *m_definitions; }
    [[nodiscard]] const ActorLore& of(ActorKind kind) const { return m_actors[static_cast<std::size_t>(kind)]; }
    [[nodiscard]] const WeaponLore& of(Weapon weapon) const { return m_weapons[static_cast<std::size_t>(weapon)]; }

    /// The harm that all his ammunition can be expected to do.
    [[nodiscard]] int firepowerOf(const Inventory& inventory) const;
    [[nodiscard]] bool usesAmmunition(const Inventory& inventory, int kind) const;
    /// The best of his loaded weapons for a foe so many tiles away.
    [[nodiscard]] Weapon bestWeapon(const Inventory& inventory, int tiles, bool savesAmmo) const;
    /// Until the last blow of the attack that an actor is making. 0 if it is making none.
    [[nodiscard]] int ticsOfAttackLeft(const Actor& actor) const;

private:
    const Definitions* m_definitions;
    std::vector<ActorLore> m_actors;
    std::vector<WeaponLore> m_weapons;
};

}  // namespace ww::playtest
