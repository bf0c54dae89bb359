#include "engine/sim/bosses.h"

#include "engine/sim/actor_list.h"
#include "engine/sim/combat.h"
#include "engine/sim/player_health.h"

namespace ww::sim {

void leaveNextForm(World& world, const Actor& body) {
    if (world.state.actors.size() >= kMostActors)
        return;
    const ActorKind kind = world.infoOf(body).becomes.value_or(body.kind);
    const ActorInfo& info = world.definitions.of(kind);
    Actor& form = createOnTile(world, kind, info.row(State::Chase1).id, body.goal);
    form.origin = body.origin;
    form.position = body.position;
    form.direction = body.direction;
    form.remaining = body.remaining;
    form.alerted = body.alerted;
    form.alarm = body.alarm;
    form.ambusher = body.ambusher;
    form.freeTurn = body.freeTurn;
    form.seen = body.seen;
    // A corpse's marking: it never lifts a mark, and can wall itself in with its own trail.
    form.marking = body.marking;
    form.shootable = info.isShootable();
    form.speed = info.alertSpeed;
    form.hitPoints = info.hitPoints[world.state.skill];
    if (world.definitions.engine.runsScripts && info.countsAsKill())
        ++world.state.totals.kills;
}

void shootAndMaul(World& world, const Actor& ubermutant) {
    constexpr int kMaulDamage = 10;
    shootAtPlayer(world, ubermutant);
    if (tileDistance(ubermutant.goal, world.state.player.tile) <= 1)
        hurtPlayer(world, ubermutant, kMaulDamage * world.infoOf(ubermutant).damagePercent / 100);
}

void continueVolley(World& world, Actor& angel) {
    constexpr int kMostSparks = 3;
    if (++angel.count == kMostSparks)
        switchState(world, angel, State::Rest1);
    else if (world.random() % 2 == 1)
        switchState(world, angel, State::Chase1);
}

void tryToRevive(World& world, Actor& spectre) {
    if (axisDistance(spectre.position, world.state.player.position) <= kPersonalSpace)
        return;
    for (const TilePos tile : boxAround(spectre.position, kPlayerRadius)) {
        if (world.occupantAt(tile).obstructs() || world.shootableMarkAt(tile) != nullptr)
            return;
    }
    spectre.shootable = world.infoOf(spectre).isShootable();
    spectre.ambusher = true;
    spectre.alerted = false;
    spectre.alarm = Alarm::None;
    spectre.direction = Direction::None;
    switchState(world, spectre, State::Hover1);
}

}  // namespace ww::sim
