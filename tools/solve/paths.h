#pragma once

#include "tools/playtest/geometry.h"
#include "tools/solve/pilot.h"

namespace ww::solve {

using playtest::lengthOf;
using IsGoal = std::function<bool(TilePos)>;

/// A shortest walk from the player's tile to a goal, both included, or nothing. It keeps off victory tiles on the way.
[[nodiscard]] std::vector<TilePos> findPath(const Pilot& pilot, const IsGoal& isGoal);

/// The furthest of the next few tiles of a path that he can walk straight to, past no wall or shut door.
[[nodiscard]] TilePos furthestInStraightLine(const Pilot& pilot, std::span<const TilePos> path);

}  // namespace ww::solve
