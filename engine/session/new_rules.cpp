#include "engine/session/new_rules.h"

namespace ww {
namespace {

Cast rulesIn(Cast cast) {
    for (ActorInfo& actor : cast.actors)
        actor.name.clear();
    for (WeaponInfo& weapon : cast.weapons)
        weapon.name.clear();
    for (AmmunitionInfo& kind : cast.ammunition)
        kind.name.clear();
    return cast;
}

TileDef rulesIn(TileDef tile) {
    tile.name = tile.category = {};
    tile.page = 0;
    return tile;
}

ObjectDef rulesIn(ObjectDef object) {
    object.name = object.category = {};
    return object;
}

LevelDef rulesIn(LevelDef level) {
    level.name.clear();
    return level;
}

/// Looks only at what `a` defines.
bool isMatchedBy(const Definitions& a, const Definitions& b) {
    const auto sameTile = [&](Code code) { return rulesIn(a.tile(code)) == rulesIn(b.tile(code)); };
    const auto sameObject = [&](Code code) { return rulesIn(a.object(code)) == rulesIn(b.object(code)); };
    const auto sameLevel = [&](const auto& entry) { return rulesIn(entry.second) == rulesIn(b.level(entry.first)); };
    return std::ranges::all_of(a.tileCodes(), sameTile) && std::ranges::all_of(a.objectCodes(), sameObject) &&
           std::ranges::all_of(a.levels, sameLevel);
}

}  // namespace

bool haveSameRules(const Definitions& a, const Definitions& b) {
    return a.edition() == b.edition() && a.limits == b.limits && a.engine == b.engine &&
           rulesIn(a.cast) == rulesIn(b.cast) && isMatchedBy(a, b) && isMatchedBy(b, a);
}

Inventory carriedOver(const Inventory& inventory, const Cast& from, const Cast& to) {
    Inventory carried = inventory;
    carried.ammo = {};
    for (std::size_t kind = 0; kind < to.ammunition.size(); ++kind) {
        const auto was = std::ranges::find(from.ammunition, to.ammunition[kind].id, &AmmunitionInfo::id);
        if (was != from.ammunition.end())
            carried.ammo[kind] = std::min(inventory.ammo[was - from.ammunition.begin()], to.ammunition[kind].most);
    }

    const auto counterpartOf = [&](Weapon weapon) {
        const auto found = std::ranges::find(to.weapons, from.of(weapon).id, &WeaponInfo::id);
        return found == to.weapons.end() ? std::nullopt
                                         : std::optional(static_cast<Weapon>(found - to.weapons.begin()));
    };
    carried.weapons = 0;
    for (std::size_t number = 0; number < from.weapons.size(); ++number) {
        const auto weapon = static_cast<Weapon>(number);
        if (const auto now = counterpartOf(weapon); now && inventory.has(weapon))
            carried.weapons |= setOf(*now);
    }
    carried.chosen = counterpartOf(inventory.chosen).value_or(lastOf(carried.weapons));
    carried.inHand = counterpartOf(inventory.inHand).value_or(carried.chosen);
    if (!to.of(carried.inHand).isLoaded(carried.ammo))
        carried.inHand = Weapon::Knife;
    return carried;
}

}  // namespace ww
