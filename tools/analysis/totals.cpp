#include "tools/analysis/totals.h"

namespace ww {
namespace {

void countEnemy(ActorKind kind, int skill, Totals& totals) {
    const ActorInfo& info = infoOf(kind);
    ++totals.kills;
    ++totals.enemies[kind];
    totals.hitPoints += info.hitPoints[skill];
    totals.score += info.score;
    if (kind == ActorKind::ArmouredHitler) {
        totals.hitPoints += infoOf(ActorKind::Hitler).hitPoints[skill];
        totals.score += infoOf(ActorKind::Hitler).score;
    }
    if (info.drop == Pickup::None)
        return;
    ++totals.drops;
    // A weapon is dropped only until the player has it, so count the half clip that comes instead.
    totals.ammo += infoOf(infoOf(info.drop).weapon == Weapon::Knife ? info.drop : Pickup::HalfClip).ammo;
}

void countPickup(const PickupInfo& pickup, Totals& totals) {
    totals.treasures += pickup.treasure ? 1 : 0;
    totals.ammo += pickup.ammo;
    totals.health += pickup.life ? 0 : pickup.health;
    totals.score += pickup.score;
}

}  // namespace

Totals countTotals(const Definitions& definitions, const Map& map, int skill) {
    Totals totals;
    for (const Code code : map.plane(Plane::Walls).cells())
        totals.doors += definitions.tile(code).kind == TileKind::Door ? 1 : 0;
    for (const Code code : map.plane(Plane::Objects).cells()) {
        const ObjectDef& object = definitions.object(code);
        if (object.kind == ObjectKind::None || object.leastSkill > skill)
            continue;
        totals.statics += object.isItem() ? 1 : 0;
        totals.actors += object.isActor() ? 1 : 0;
        totals.secrets += object.kind == ObjectKind::Pushwall ? 1 : 0;
        if (object.kind == ObjectKind::Enemy)
            countEnemy(object.actor, skill, totals);
        else if (object.kind == ObjectKind::Pickup)
            countPickup(infoOf(object.pickup), totals);
    }
    return totals;
}

}  // namespace ww
