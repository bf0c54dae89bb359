#pragma once

#include "engine/rules/definitions.h"

namespace ww {

/// Solid wall to carve rooms out of, round one small room with a player start, so that it can be played at once.
/// Sides are at least 3.
[[nodiscard]] Map newMap(const Definitions& game, std::string name, int width, int height, int planeCount);

/// The map at another size, with its old tile 0,0 at `offset`. New tiles are wall, and so are those along a cut,
/// which would otherwise leave rooms open to the outside.
[[nodiscard]] Map resizedMap(const Map& map, const Definitions& game, int width, int height, TilePos offset);

/// The least rectangle that holds every room with its walls. It is the whole map if that is solid.
[[nodiscard]] TileRect boundsOfRooms(const Map& map, const Definitions& game);

/// Whether the map has a victory tile, or a boss whose death ends the episode.
[[nodiscard]] bool endsInVictory(const Map& map, const Definitions& game);

}  // namespace ww
