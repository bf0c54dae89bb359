#pragma once

#include "tools/analysis/exit_plan.h"
#include "tools/solve/pilot.h"

namespace ww::solve {

struct ErrandStyle {
    unsigned variation = 0;   ///< Anything but 0 begins with some dawdling, so that the enemies do something else.
    bool exactPushes = true;  ///< A wall must come to rest where the plan says.
};

/// Plays one step of a plan. On failure the pilot is left wherever he got to.
[[nodiscard]] bool runErrand(Pilot& pilot, const PlanStep& step, ErrandStyle style);

}  // namespace ww::solve
