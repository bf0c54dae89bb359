#include "tools/analysis/totals.h"

namespace ww {
namespace {

void countEnemy(ActorKind kind, int skill, Totals& totals) {
    const ActorInfo& info = infoOf(kind);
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
    totals.ammo += pickup.ammo;
    totals.health += pickup.life ? 0 : pickup.health;
    totals.score += pickup.score;
}

}  // namespace

Totals countTotals(const GameState& level) {
    Totals totals{.kills = level.totals.kills,
                  .treasures = level.totals.treasures,
                  .secrets = level.totals.secrets,
                  .doors = static_cast<int>(level.doors.size()),
                  .statics = static_cast<int>(level.items.size()),
                  .actors = static_cast<int>(level.actors.size())};
    for (const ActorSlot slot : level.actors) {
        if (const ActorKind kind = level.actorPool[slot].kind; infoOf(kind).role != Role::Prop)
            countEnemy(kind, level.skill, totals);
    }
    for (const Item& item : level.items)
        countPickup(infoOf(item.pickup), totals);
    return totals;
}

}  // namespace ww
