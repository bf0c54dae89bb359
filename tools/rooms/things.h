#pragma once

#include "engine/rules/definitions.h"
#include "tools/rooms/room_plan.h"

namespace ww {

/// Whether a tile has an object or a door on it.
[[nodiscard]] bool holdsThing(const Map& map, const Definitions& game, TilePos tile);

/// Moves an object to free floor, a deaf enemy with its ambush tile. A door, or a wall with a marker on it, changes
/// places with another wall. With `keepOriginal`, it is copied instead.
[[nodiscard]] Result<RoomPlan> moveThing(const Map& map, const Definitions& game, TilePos from, TilePos to,
                                         bool keepOriginal = false);

}  // namespace ww
