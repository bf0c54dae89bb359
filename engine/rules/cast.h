#pragma once

#include "engine/rules/weapons.h"

namespace ww {

/// All that acts or can be had in one game or mod. A number past the end of a list, as a game that was saved under
/// other definitions may hold, is taken for the list's first entry.
struct Cast {
    Cast();

    std::vector<AmmunitionInfo> ammunition;
    std::vector<WeaponInfo> weapons;
    std::vector<PickupInfo> pickups;  ///< The first is Pickup::None.
    std::vector<ActorInfo> actors;
    std::vector<std::string> stateNames;

    [[nodiscard]] const ActorInfo& of(ActorKind kind) const { return entryOf(actors, kind); }
    [[nodiscard]] const PickupInfo& of(Pickup pickup) const { return entryOf(pickups, pickup); }
    [[nodiscard]] const WeaponInfo& of(Weapon weapon) const { return entryOf(weapons, weapon); }
    /// Such as "chase-1-pause".
    [[nodiscard]] const std::string& nameOf(State state) const { return entryOf(stateNames, state); }
    /// "chase" for each of an actor's chasing states.
    [[nodiscard]] std::string_view familyOf(State state) const;

    [[nodiscard]] std::vector<ActorKind> actorKinds() const;
    [[nodiscard]] WeaponSet everyWeapon() const { return (1 << weapons.size()) - 1; }
    /// As much of each kind as can be carried.
    [[nodiscard]] Rounds fullLoad() const;
    /// An actor, and each that steps out of the one before.
    [[nodiscard]] std::vector<ActorKind> formsOf(ActorKind kind) const;
    /// True for the enemies whose death, or that of a later form, wins the game.
    [[nodiscard]] bool deathEndsEpisode(ActorKind kind) const;

    bool operator==(const Cast&) const = default;

private:
    template <typename Info, typename Number>
    static const Info& entryOf(const std::vector<Info>& list, Number number) {
        const auto index = static_cast<std::size_t>(number);
        return list[index < list.size() ? index : 0];
    }
};

}  // namespace ww
