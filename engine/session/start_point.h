#pragma once

#include "engine/sim/simulation.h"

namespace ww {

/// A start in the middle of a tile, facing the longest open line. Fails, in a sentence, where no one can stand.
[[nodiscard]] Result<Placement> startPointAt(const Definitions& definitions, const Map& map, TilePos tile);

}  // namespace ww
