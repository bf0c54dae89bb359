// Keeps patrols whole through edits that are about something else.
#pragma once

#include "tools/edit/moves.h"
#include "tools/routes/patrol.h"

namespace ww {

/// If the edit puts one enemy on a route, makes that a patroller who faces along it, on the next tile that can take
/// one.
void faceAlongRoute(const Definitions& definitions, const Map& map, Edit& edit);

/// Adds the removal of the turn points that only the patrollers whom the edit removes would have come to.
void clearStrayArrows(const Definitions& definitions, const Map& map, Edit& edit);

struct RouteRepair {
    std::vector<PatrolRoute> cut;  ///< As they are now, one for each patrol.
    Result<Edit> edit;             ///< Of the map as it is now. It fails only if none of them can be laid again.
};

/// Finds the patrols that looped in `before` and no longer do, and lays them again through their corners.
[[nodiscard]] RouteRepair repairRoutes(const Definitions& definitions, const Map& before, const Map& after,
                                       const Moves& moved = {});

}  // namespace ww
