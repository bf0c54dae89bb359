#pragma once

#include "tools/playtest/habits.h"
#include "tools/playtest/knowledge.h"
#include "tools/playtest/lore.h"

namespace ww::playtest {

/// How badly a player wants a pickup.
struct Want {
    int tiles = 0;  ///< How far he would walk for it. 0 if he would leave it.
    bool isUrgent = false;
};

/// Weighs pickups against what a player has and what he faces.
class Needs {
public:
    Needs(const Lore& lore, const Habits& habits, const Knowledge& known);

    [[nodiscard]] Want of(Pickup pickup) const;
    /// Of health or ammunition.
    [[nodiscard]] bool isShort() const;
    /// Whether he has the ammunition to pick a fight with such a foe.
    [[nodiscard]] bool isReadyFor(ActorKind kind) const;

private:
    [[nodiscard]] int tilesForHealth(const PickupInfo& info) const;
    [[nodiscard]] int tilesForAmmo(const PickupInfo& info) const;

    const Lore& m_lore;
    const Habits& m_habits;
    const Inventory& m_inventory;
    int m_firepower;
    int m_toughHitPoints = 0;  ///< Of the tough foes that are after him.
};

}  // namespace ww::playtest
