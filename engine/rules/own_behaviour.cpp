#include "engine/rules/own_behaviour.h"

namespace ww {
namespace {

ActorInfo withoutLooks(ActorInfo actor) {
    actor.name.clear();
    actor.like.reset();
    actor.firstSprite = actor.alertSound = actor.attackSound = actor.launchSound = actor.wallSound = -1;
    actor.deathSounds.clear();
    for (StateRow& row : actor.states)
        row.frame = row.sprite = row.views = row.sound = 0;
    return actor;
}

WeaponInfo withoutLooks(WeaponInfo weapon) {
    weapon.name.clear();
    weapon.picture = weapon.firstSprite = weapon.sound = 0;
    for (AttackStep& step : weapon.steps)
        step.frame = 0;
    return weapon;
}

}  // namespace

bool behavesAlike(PickupInfo own, const PickupInfo& stock) {
    own.sound = stock.sound;
    own.sprite = stock.sprite;
    return own == stock;
}

bool behavesAlike(const Cast& own, const Cast& stock, ActorKind kind) {
    const auto isAlike = [&](ActorKind each) { return withoutLooks(own.of(each)) == withoutLooks(stock.of(each)); };
    return std::ranges::all_of(own.formsOf(kind), [&](ActorKind form) {
        const ActorInfo& info = own.of(form);
        return isAlike(form) && behavesAlike(own.of(info.drop), stock.of(info.drop)) &&
               (!info.projectile || isAlike(*info.projectile));
    });
}

bool hasSameWeapons(const Cast& own, const Cast& stock) {
    for (std::size_t number = 0; number < stock.weapons.size(); ++number) {
        if (withoutLooks(own.weapons[number]) != withoutLooks(stock.weapons[number]))
            return false;
    }
    return own.ammunition[kBullets].most == stock.ammunition[kBullets].most;
}

std::vector<std::string> ownPropertiesOfLevel(const Definitions& own, const Definitions& stock, int slot) {
    std::vector<std::string> properties;
    if (own.nextSlot(slot, false) != stock.nextSlot(slot, false) ||
        own.nextSlot(slot, true) != stock.nextSlot(slot, true))
        properties.emplace_back("the order of levels");
    if (own.level(slot).equipment != stock.level(slot).equipment)
        properties.emplace_back("the starting equipment");
    return properties;
}

bool hasOwnBehaviour(const Definitions& definitions) {
    const Definitions& stock = Definitions::builtIn(definitions.edition());
    const Cast& cast = definitions.cast;
    const auto isOwnObject = [&](const ObjectDef& object) {
        return object.kind >= ObjectKind::Teleporter || !behavesAlike(cast.of(object.pickup), stock.of(object.pickup));
    };
    const auto isOwnLevel = [&](const auto& entry) {
        return !ownPropertiesOfLevel(definitions, stock, entry.first).empty();
    };
    return !hasSameWeapons(cast, stock.cast) || definitions.findObject(isOwnObject) ||
           std::ranges::any_of(definitions.levels, isOwnLevel) ||
           (cast != stock.cast && std::ranges::any_of(cast.actorKinds(), [&](ActorKind kind) {
                return !behavesAlike(cast, stock.cast, kind);
            }));
}

}  // namespace ww
