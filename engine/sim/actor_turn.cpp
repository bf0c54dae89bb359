#include "engine/sim/actor_turn.h"

#include "engine/sim/actor_list.h"
#include "engine/sim/blasts.h"
#include "engine/sim/bosses.h"
#include "engine/sim/combat.h"
#include "engine/sim/deeds.h"
#include "engine/sim/finale.h"
#include "engine/sim/projectiles.h"
#include "engine/sim/thinking.h"

namespace ww::sim {
namespace {

void leaveState(World& world, Actor& actor) {
    constexpr int kMissileSpread = 4;
    const StateRow& row = world.rowOf(actor);
    const Action action = row.onLeaving;
    switch (action) {
    case Action::None: break;
    case Action::Shoot: shootAtPlayer(world, actor); break;
    case Action::Bite: bitePlayer(world, actor); break;
    case Action::DeathCry: deathCry(world, actor); break;
    case Action::Launch: launch(world, actor); break;
    case Action::LeaveTrail: leaveTrail(world, actor); break;
    case Action::Become: leaveNextForm(world, actor); break;
    case Action::Explode: explode(world, actor); break;
    case Action::ShootAndMaul: shootAndMaul(world, actor); break;
    case Action::BeginVolley: actor.count = 0; break;
    case Action::ContinueVolley: continueVolley(world, actor); break;
    case Action::Revive: tryToRevive(world, actor); break;
    case Action::DeathCamera: runDeathCamera(world, actor); break;
    case Action::Win: world.state.outcome = Outcome::Victory; break;
    case Action::Sound: world.play(row.sound); break;
    case Action::Shout: world.play(row.sound, actor.position); break;
    case Action::Footstep:
        if (world.isConnected(actor.area))
            world.play(row.sound, actor.position);
        break;
    case Action::Fly:
        // A slip in the original's table: fireballs move here instead of in each frame, so a fast machine slows them.
        if (!world.state.quirks.steadyFireballs)
            fly(world, actor);
        break;
    case Action::ShootAndLaunchRight:
    case Action::ShootAndLaunchLeft:
        shootAtPlayer(world, actor);
        launch(world, actor, action == Action::ShootAndLaunchLeft ? kMissileSpread : -kMissileSpread);
        break;
    }
}

void runTimer(World& world, Actor& actor) {
    if (actor.timer == 0)
        return;
    actor.timer -= world.tics;
    while (actor.timer <= 0) {
        const int deed = world.rowOf(actor).deed;
        const auto chosen = deed < 0 ? std::nullopt : doDeed(world, actor, world.infoOf(actor).deeds[deed]);
        leaveState(world, actor);
        // Read afresh: if leaving switched the state, the original goes on from the new one, and so skips it.
        const State next = chosen.value_or(world.rowOf(actor).next);
        if (next == State::Remove && !actor.removed)
            removeActor(world, actor);
        if (actor.removed)
            return;
        actor.state = next;
        const int tics = world.rowOf(actor).tics;
        if (tics == 0) {
            actor.timer = 0;
            return;
        }
        actor.timer += tics;
    }
}

void takeTurn(World& world, Actor& actor) {
    if (!actor.awake && !world.isConnected(actor.area))
        return;
    if (actor.marking == Marking::Normal)
        world.setOccupant(actor.goal, {});
    runTimer(world, actor);
    if (!actor.removed)
        think(world, actor);
    if (actor.removed)
        return;
    if (actor.marking == Marking::Normal || (actor.marking == Marking::Weak && world.occupantAt(actor.goal).isEmpty()))
        world.setOccupant(actor.goal, markOf(world.state, actor));
}

}  // namespace

void runActors(World& world) {
    // A new actor takes its turn in the same frame, and one of a mod's own may make another at once, for ever.
    constexpr std::size_t kMostTurnsOfNewcomers = 2000;
    GameState& state = world.state;
    std::size_t turnsLeft = state.actors.size() + kMostTurnsOfNewcomers;
    for (std::size_t index = 0; index < state.actors.size() && turnsLeft > 0; --turnsLeft) {
        reserveForTurn(state);
        Actor& actor = state.actorPool[state.actors[index]];
        takeTurn(world, actor);
        if (!actor.removed)
            ++index;
    }
}

}  // namespace ww::sim
