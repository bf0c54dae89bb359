#pragma once

#include "engine/rules/definitions.h"
#include "tools/rooms/room_plan.h"

namespace ww {

/// Gives a room walls of the family of `wall`, each plain variant for a plain one and each decoration for a
/// decoration. `tile` is on the room's floor, for its commonest family, or is a wall of the family to replace.
[[nodiscard]] Result<RoomPlan> swapWalls(const Map& map, const Definitions& game, TilePos tile, Code wall);

}  // namespace ww
