#pragma once

#include "tools/rooms/room_plan.h"
#include "tools/rooms/room_shape.h"

namespace ww {

/// Moves the room of `tile` with its contents, walls, doors, secrets and lifts. Walls that another room has too stay
/// behind as well, and whatever the room led to is joined to it again.
[[nodiscard]] Result<RoomPlan> moveRoom(const Map& map, const Definitions& game, TilePos tile, TilePos offset);

/// Moves one side of a room, or two for a corner, by as much of `offset` as goes in or out. The side's doors, niches,
/// decorations and secrets come along, and so does what stands against it.
[[nodiscard]] Result<RoomPlan> resizeRoom(const Map& map, const Definitions& game, const RoomGrip& grip,
                                          TilePos offset);

}  // namespace ww
