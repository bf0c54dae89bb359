#pragma once

#include "engine/rules/definitions.h"
#include "tools/edit/edit.h"

namespace ww {

/// The code of the same door walked through this way. Empty if `code` is no door, or has no such twin.
[[nodiscard]] std::optional<Code> doorWithPassage(const Definitions& game, Code code, Passage passage);
/// The same door turned by a quarter. Any other code stays as it is.
[[nodiscard]] Code doorTurned(const Definitions& game, Code code);

/// The way that a door at `pos` should be walked through. Empty if the walls around it suit both ways equally.
[[nodiscard]] std::optional<Passage> passageBetweenWalls(const Map& map, const Definitions& game, TilePos pos);
/// The door `code`, turned if the walls around `pos` call for it. Any other code stays as it is.
[[nodiscard]] Code fittedDoor(const Map& map, const Definitions& game, TilePos pos, Code code);

/// Adds to `edit` the turning of each door that it places, or beside which it builds or removes a wall.
void fitDoors(const Map& map, const Definitions& game, Edit& edit);

}  // namespace ww
