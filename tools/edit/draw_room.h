#pragma once

#include "engine/rules/definitions.h"
#include "tools/edit/edit.h"

namespace ww {

/// Walls around the edge of `rect`, and inside them the floor code least used elsewhere. Doors, switches, pushwalls and
/// decorations on the edge stay, so that a room can share a wall with its neighbour.
///
/// Drawn over most of a room, it reshapes that room: the floor keeps its code, walls of the same family stay as they
/// are, and the decorations of a wall that is taken out move to the new one.
[[nodiscard]] Edit drawRoom(const Map& map, const Definitions& game, const TileRect& rect, Code wall);

}  // namespace ww
