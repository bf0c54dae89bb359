#pragma once

#include "engine/sim/world.h"

namespace ww::sim {

/// Harms the player and all that can be shot within the actor's blast, less with distance. Walls and doors shield.
void explode(World& world, const Actor& source);

}  // namespace ww::sim
