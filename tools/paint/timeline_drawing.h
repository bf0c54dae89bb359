#pragma once

#include "tools/analysis/areas.h"
#include "tools/analysis/patrol_timeline.h"
#include "tools/paint/overlay.h"

namespace ww {

/// Shows each patroller where it is at a moment, the doors that are open then, and who has jammed by then.
void paintPatrolTimeline(const MapCanvas& canvas, const AreaMap& areas, const PatrolTimeline& timeline, int tics);

}  // namespace ww
