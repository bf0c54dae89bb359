#pragma once

#include <functional>

namespace ww {

class LegendBox;
class MapSurvey;
class Workbench;

/// The commands that assign floor codes, the list and graph of areas, and the sound preview.
/// `showMoment` opens the patrol timeline at so many tics.
void installAreas(Workbench& workbench, MapSurvey& survey, LegendBox& legend,
                  const std::function<void(int)>& showMoment);

}  // namespace ww
