#include "engine/sim/actor_list.h"

#include "engine/sim/simulation.h"

#include <fmt/format.h>

namespace ww::sim {
namespace {

ActorSlot slotOf(const GameState& state, const Actor& actor) {
    return static_cast<ActorSlot>(&actor - state.actorPool.data());
}

}  // namespace

void reserveForTurn(GameState& state) {
    // Every state lasts at least a tic, and creates at most one actor.
    if (state.actorPool.capacity() < state.actorPool.size() + kMaxFrameTics)
        state.actorPool.reserve(2 * state.actorPool.size() + kMaxFrameTics);
}

Actor& addActor(World& world, const Actor& actor) {
    GameState& state = world.state;
    if (const int limit = world.definitions.limits.actors; std::ssize(state.actors) == limit) {
        world.report(FaultKind::ActorLimit, actor.goal, true,
                     fmt::format("There is no room for more than {} actors. The game would quit to DOS.", limit));
    }
    if (state.freeSlots.empty()) {
        state.freeSlots.push_back(static_cast<ActorSlot>(state.actorPool.size()));
        state.actorPool.emplace_back();
    }
    state.actors.push_back(state.freeSlots.back());
    state.freeSlots.pop_back();
    Actor& added = state.actorPool[state.actors.back()];
    added = actor;
    added.id = ++state.actorsCreated;
    return added;
}

Actor& createOnTile(World& world, ActorKind kind, State state, TilePos tile) {
    Actor& actor = addActor(world, {.origin = tile,
                                    .kind = kind,
                                    .state = state,
                                    .position = centreOf(tile),
                                    .goal = tile,
                                    .area = world.areaAt(tile)});
    // A timer that comes out as 0 never runs: such a patroller glides without moving its legs.
    if (const int duration = world.rowOf(actor).tics; duration > 0)
        actor.timer = world.random() % duration;
    world.setOccupant(tile, markOf(world.state, actor));
    return actor;
}

void removeActor(World& world, Actor& actor) {
    const ActorSlot slot = slotOf(world.state, actor);
    actor.removed = true;
    actor.shootable = false;
    std::erase(world.state.actors, slot);
    world.state.freeSlots.push_back(slot);
    world.events.removedActorIds.push_back(actor.id);
}

Occupant markOf(const GameState& state, const Actor& actor) {
    return {Occupant::Kind::Mark, slotOf(state, actor)};
}

void switchState(const World& world, Actor& actor, State state) {
    actor.state = state;
    actor.timer = world.rowOf(actor).tics;
}

}  // namespace ww::sim
