#pragma once

#include "tools/analysis/exit_plan.h"
#include "tools/playtest/quest.h"

namespace ww::solve {

/// What a simulated player must do now to go on with a plan. Empty while there is only something to wait for.
[[nodiscard]] std::optional<playtest::Quest> ordersFor(const Definitions& definitions, const GameState& state,
                                                       const ExitPlan& plan);

}  // namespace ww::solve
