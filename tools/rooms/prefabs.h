#pragma once

#include "engine/rules/definitions.h"
#include "tools/rooms/prefab_list.h"
#include "tools/rooms/room_plan.h"

namespace ww {

/// Builds a prefab in the walls and floor code of the room that it is put in, and overwrites nothing. One for a wall
/// goes behind the wall on or beside `tile`, turned to suit. One for the floor has its middle on `tile`, and is turned
/// clockwise by `quarterTurns`.
[[nodiscard]] Result<RoomPlan> placePrefab(const Map& map, const Definitions& game, const Prefab& prefab, TilePos tile,
                                           int quarterTurns = 0);

/// A map that is just large enough to show the prefab, in a room of `wall`.
[[nodiscard]] Result<Map> prefabExample(const Definitions& game, const Prefab& prefab, Code wall);

}  // namespace ww
