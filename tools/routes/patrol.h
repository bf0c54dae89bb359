#pragma once

#include "tools/analysis/patrols.h"
#include "tools/edit/edit.h"

namespace ww {

struct PatrolPlan {
    Edit edit;
    PatrolRoute route;
    std::vector<TilePos> walkers;            ///< Where each of them now starts.
    std::vector<PatrolRoute> othersChanged;  ///< The new routes of other patrollers that would walk differently.
    std::vector<std::string> warnings;       ///< Whole sentences, about those and anything else worth knowing.
};

/// Why the object on `tile` cannot be sent on patrol, if it cannot.
[[nodiscard]] Result<> checkCanPatrol(const Definitions& definitions, const Map& map, TilePos tile);

/// Sends the enemy on `enemy` through `waypoints` and round again: turns it, makes it a patroller, lays turn points,
/// and takes up those that only its old route used. If the last waypoint repeats an earlier one the loop closes
/// there, and otherwise at the enemy's post. Fails, with the reason, for what the game could not walk on every skill.
[[nodiscard]] Result<PatrolPlan> layPatrol(const Definitions& definitions, const Map& map, TilePos enemy,
                                           const std::vector<TilePos>& waypoints);

}  // namespace ww
