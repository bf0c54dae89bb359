#pragma once

#include "engine/rules/definitions.h"
#include "tools/rooms/room_plan.h"

namespace ww {

/// Builds a wall across a room through `tile`, with a door on that tile. The wall runs along `along`, or with None the
/// shorter way. The smaller part gets a code of its own, unless the room shares its code with another.
[[nodiscard]] Result<RoomPlan> splitRoom(const Map& map, const Definitions& game, TilePos tile,
                                         Direction along = Direction::None);

/// Takes out the wall, with its doors, that parts two rooms at `tile`, and gives them one code.
[[nodiscard]] Result<RoomPlan> joinRooms(const Map& map, const Definitions& game, TilePos tile);

}  // namespace ww
