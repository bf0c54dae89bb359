#pragma once

#include "engine/sim/lens.h"
#include "engine/sim/world.h"

namespace ww::sim {

/// What drawing the view does to the original's game: collects pickups, wakes actors, and notes where each is on
/// screen for the next frame's aim.
void runSightPass(World& world, const Lens& lens = Lens::widest());

}  // namespace ww::sim
