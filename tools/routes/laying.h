// The steps that every way of laying a patrol shares.
#pragma once

#include "tools/analysis/survey.h"
#include "tools/routes/patrol.h"

#include <span>

namespace ww {

/// Why a turn point cannot go on a tile, if it cannot.
[[nodiscard]] Result<> checkWaypoint(const Definitions& definitions, const Map& map, TilePos tile);
/// Lays the turn points of a walk, and takes up those on it that would lead astray.
[[nodiscard]] Result<> layTurnPoints(const Definitions& definitions, std::span<const RouteStep> walk, Map& map);

/// Whether a patroller can be put on a step. Its first move is blind, and would spoil a door.
[[nodiscard]] bool canStartOn(const Definitions& definitions, const Map& map, const RouteStep& step);
/// Puts down a patroller of the kind and skill of `enemy`, heading along the step.
[[nodiscard]] Result<> putPatroller(const Definitions& definitions, Code enemy, const RouteStep& step, Map& map);

/// Fills in the plan's warnings and the other routes that it changes. It must have its route and walkers.
void warnOfSideEffects(const Survey& before, const Survey& after, PatrolPlan& plan);

}  // namespace ww
