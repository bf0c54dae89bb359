#pragma once

#include "engine/sim/world.h"

namespace ww::sim {

/// Gives every actor its turn, in order of creation, including any that is created meanwhile.
void runActors(World& world);

}  // namespace ww::sim
