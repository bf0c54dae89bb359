#pragma once

#include "engine/sim/world.h"

namespace ww::sim {

/// The player presses use on a tile with a pushwall marker.
void tryPush(World& world, TilePos tile, Direction direction);
/// As a trigger does. Gives false if the wall cannot move.
bool sendWall(World& world, const WaitingPush& push);
void movePushwall(World& world);

}  // namespace ww::sim
