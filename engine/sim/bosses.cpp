#include "engine/sim/bosses.h"

#include "engine/sim/actor_list.h"
#include "engine/sim/combat.h"
#include "engine/sim/player_health.h"

namespace ww::sim {

void leaveArmour(World& world, const Actor& armour) {
    if (world.state.actors.size() >= kMostActors)
        return;
    const ActorInfo& info = infoOf(ActorKind::Hitler);
    Actor& hitler = createOnTile(world, ActorKind::Hitler, State::Chase1, armour.goal);
    hitler.origin = armour.origin;
    hitler.position = armour.position;
    hitler.direction = armour.direction;
    hitler.remaining = armour.remaining;
    hitler.alerted = armour.alerted;
    hitler.alarm = armour.alarm;
    hitler.ambusher = armour.ambusher;
    hitler.freeTurn = armour.freeTurn;
    hitler.seen = armour.seen;
    // A corpse's marking: he never lifts a mark, and can wall himself in with his own trail.
    hitler.marking = armour.marking;
    hitler.shootable = true;
    hitler.speed = info.alertSpeed;
    hitler.hitPoints = info.hitPoints[world.state.skill];
}

void shootAndMaul(World& world, const Actor& ubermutant) {
    constexpr int kMaulDamage = 10;
    shootAtPlayer(world, ubermutant);
    if (tileDistance(ubermutant.goal, world.state.player.tile) <= 1)
        hurtPlayer(world, ubermutant, kMaulDamage);
}

void continueVolley(World& world, Actor& angel) {
    constexpr int kMostSparks = 3;
    if (++angel.count == kMostSparks)
        switchState(angel, State::Rest1);
    else if (world.random() % 2 == 1)
        switchState(angel, State::Chase1);
}

void tryToRevive(World& world, Actor& spectre) {
    if (axisDistance(spectre.position, world.state.player.position) <= kPersonalSpace)
        return;
    for (const TilePos tile : boxAround(spectre.position, kPlayerRadius)) {
        if (world.occupantAt(tile).obstructs() || world.shootableMarkAt(tile) != nullptr)
            return;
    }
    spectre.shootable = true;
    spectre.ambusher = true;
    spectre.alerted = false;
    spectre.alarm = Alarm::None;
    spectre.direction = Direction::None;
    switchState(spectre, State::Hover1);
}

}  // namespace ww::sim
