#pragma once

#include "engine/sim/simulation.h"
#include "engine/sim/world.h"

namespace ww {

/// The side of the player's tile that the use button acts on.
[[nodiscard]] Direction useDirection(int angle);

namespace sim {

void runPlayer(World& world, Input input);

}  // namespace sim
}  // namespace ww
