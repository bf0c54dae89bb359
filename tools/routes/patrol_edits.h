// Changes to a patrol as a whole. Each keeps all its walkers on it, or fails with the reason.
#pragma once

#include "tools/routes/patrol.h"
#include "tools/routes/whole_patrol.h"

namespace ww {

/// A patrol, with the map that it is on.
struct PatrolOnMap {
    const Definitions& definitions;
    const Map& map;
    const WholePatrol& patrol;
};

[[nodiscard]] Result<PatrolPlan> movePatrol(const PatrolOnMap& on, TilePos offset, bool keepOriginal = false);
[[nodiscard]] Result<PatrolPlan> reversePatrol(const PatrolOnMap& on);
/// Adds a walker like the first, and spaces them all evenly.
[[nodiscard]] Result<PatrolPlan> addWalker(const PatrolOnMap& on);

/// Drags one tile of the route to `to`. A corner takes its two legs along so that they stay square, and any other tile
/// slides its leg. With `alone`, only that tile moves, and it is a corner from then on.
[[nodiscard]] Result<PatrolPlan> dragPatrol(const PatrolOnMap& on, TilePos from, TilePos to, bool alone = false);
[[nodiscard]] Result<PatrolPlan> removeCorner(const PatrolOnMap& on, TilePos corner);

/// Closes a route that stops, or opens a there-and-back out into a ring.
[[nodiscard]] Result<PatrolPlan> makeLoop(const PatrolOnMap& on);
/// Has a route that stops, or a loop without its last leg, walked back the way it came. A turn point points only one
/// way, so round corners the way back runs beside the way out.
[[nodiscard]] Result<PatrolPlan> makeThereAndBack(const PatrolOnMap& on);

}  // namespace ww
