#pragma once

#include "tools/routes/patrol.h"
#include "tools/routes/whole_patrol.h"

namespace ww {

/// One walker of a patrol that is laid anew. It goes on the nearest tile of the loop that it can start from.
struct Walker {
    Code code = 0;
    TilePos near;
    Direction heading = Direction::None;  ///< Decides between two ways over one tile.
    bool mayStay = false;                 ///< It starts off the loop, and stays there if it still finds its way on.
};

[[nodiscard]] std::vector<Walker> walkersOf(const Definitions& definitions, const Map& map, const WholePatrol& patrol);

/// Takes a patrol up, and lays a loop through `corners` in its place. The legs are straight where nothing is in the
/// way.
[[nodiscard]] Result<PatrolPlan> relayPatrol(const Definitions& definitions, const Map& map, const WholePatrol& old,
                                             TileList corners, const std::vector<Walker>& walkers);

}  // namespace ww
