#include "engine/sim/actor_turn.h"
#include "engine/sim/doors.h"
#include "engine/sim/player_health.h"
#include "engine/sim/player_turn.h"
#include "engine/sim/pushwall.h"
#include "engine/sim/sight.h"
#include "engine/sim/simulation.h"

namespace ww {
namespace {

void moveScenery(sim::World& world) {
    world.state.noise = false;
    if (world.state.finale == Finale::None)
        sim::moveDoors(world);
    sim::movePushwall(world);
}

/// An outcome does not cut the step short, and a later one replaces it.
void stepOnce(sim::World world, Input input, const Lens& lens) {
    moveScenery(world);
    sim::runPlayer(world, input);
    sim::runActors(world);
    sim::runDownFlashes(world);
    sim::runSightPass(world, lens);
    if (world.isSpear())
        sim::countIdleTime(world);
    world.state.tics += world.tics;
}

int ticsPerStep(const GameState& state, int frameTics) {
    assert(frameTics >= 1 && frameTics <= kMaxFrameTics);
    return state.quirks.stepEveryTic ? 1 : frameTics;
}

}  // namespace

void step(const Definitions& definitions, GameState& state, Input input, int tics, Events& events) {
    stepThrough(Lens::widest(), definitions, state, input, tics, events);
}

void stepThrough(const Lens& lens, const Definitions& definitions, GameState& state, Input input, int tics,
                 Events& events) {
    const int length = ticsPerStep(state, tics);
    for (int done = 0; done < tics && state.outcome == Outcome::Playing; done += length)
        stepOnce({definitions, state, events, length}, input, lens);
}

void stepWithoutPlayer(const Definitions& definitions, GameState& state, int tics, Events& events) {
    constexpr TilePos kFarAway{-100, -100};
    const Player player = std::exchange(state.player, {.position = centreOf(kFarAway), .tile = kFarAway});
    const AreaSet connected = std::exchange(state.connected, {});
    sim::World world{definitions, state, events, ticsPerStep(state, tics)};
    for (int done = 0; done < tics; done += world.tics) {
        moveScenery(world);
        sim::runActors(world);
    }
    state.tics += tics;
    state.player = player;
    state.connected = connected;
}

}  // namespace ww
