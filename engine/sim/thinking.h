#pragma once

#include "engine/sim/world.h"

namespace ww::sim {

/// Does what an actor's state does in every frame.
void think(World& world, Actor& actor);

}  // namespace ww::sim
