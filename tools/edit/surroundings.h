#pragma once

#include "engine/rules/definitions.h"

namespace ww {

/// The first floor code that no tile of the map has, other than the secret elevator's. Empty if all are in use.
[[nodiscard]] std::optional<Code> freeFloorCode(const Map& map, const Definitions& game);
/// A free floor code or, failing that, the one on the fewest tiles.
[[nodiscard]] Code leastUsedFloorCode(const Map& map, const Definitions& game);

/// The floor code of the room that `pos` lies in or opens on: that of the nearest other tile with one, looking
/// through ambush and void tiles but not through walls or doors. Among equally near tiles the commonest code wins.
[[nodiscard]] std::optional<Code> neighbourFloorCode(const Map& map, const Definitions& game, TilePos pos);

/// The commonest wall among the nearest ones to `pos`, leaving out switches and codes with no definition.
/// With no such wall on the map, the default one.
[[nodiscard]] Code neighbourWallCode(const Map& map, const Definitions& game, TilePos pos);

[[nodiscard]] Code defaultWallCode(const Definitions& game);
[[nodiscard]] std::optional<Code> ambushFloorCode(const Definitions& game);

/// The code counted most often, or the lowest of those that tie. Empty if nothing was counted.
[[nodiscard]] std::optional<Code> commonestCode(const std::map<Code, int>& counts);

}  // namespace ww
