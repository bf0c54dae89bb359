#pragma once

#include "tools/analysis/exit_plan.h"
#include "tools/analysis/reachability.h"

namespace ww {

/// Follows a list of pushes tile by tile, and writes down what the player does between them to get `wantedKeys` and
/// leave. Empty if a push cannot be made, or if they do not lead to an exit.
[[nodiscard]] std::optional<std::vector<PlanStep>> walkThrough(const Terrain& terrain, const std::vector<Push>& pushes,
                                                               int travel, int wantedKeys);

}  // namespace ww
