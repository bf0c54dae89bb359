#include "tools/analysis/totals.h"

namespace ww {
namespace {

void countEnemy(const Cast& cast, ActorKind kind, int skill, Totals& totals) {
    if (cast.of(kind).isEnemy())
        ++totals.enemies[kind];
    for (const ActorKind form : cast.formsOf(kind)) {
        const ActorInfo& info = cast.of(form);
        totals.hitPoints += info.isEnemy() ? info.hitPoints[skill] : 0;
        totals.score += info.score;
        if (info.drop == Pickup::None)
            continue;
        ++totals.drops;
        // A weapon is dropped only until the player has it, so count what comes instead.
        const Pickup later = cast.of(info.drop).droppedIfOwned;
        totals.ammo += cast.of(later == Pickup::None ? info.drop : later).ammo;
    }
}

void countPickup(const PickupInfo& pickup, Totals& totals) {
    totals.ammo += pickup.ammo;
    totals.health += pickup.life ? 0 : pickup.health;
    totals.score += pickup.score;
}

}  // namespace

Totals countTotals(const Definitions& definitions, const GameState& level) {
    Totals totals{.kills = level.totals.kills,
                  .treasures = level.totals.treasures,
                  .secrets = level.totals.secrets,
                  .doors = static_cast<int>(level.doors.size()),
                  .statics = static_cast<int>(level.items.size()),
                  .actors = static_cast<int>(level.actors.size())};
    for (const ActorSlot slot : level.actors) {
        if (const ActorKind kind = level.actorPool[slot].kind; definitions.of(kind).role != Role::Prop)
            countEnemy(definitions.cast, kind, level.skill, totals);
    }
    for (const Item& item : level.items)
        countPickup(definitions.of(item.pickup), totals);
    return totals;
}

}  // namespace ww
