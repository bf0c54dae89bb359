// The two scenes that end an episode.
#pragma once

#include "engine/sim/world.h"

namespace ww::sim {

/// The player has stepped on a victory tile.
void beginVictoryRun(World& world);
/// Backs the camera away to the north, looking south at the running hero.
void glide(World& world);
/// Replays a boss's death from close by; the second time, wins the game.
void runDeathCamera(World& world, Actor& boss);

}  // namespace ww::sim
