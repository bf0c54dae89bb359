#pragma once

namespace ww {

class LegendBox;
class MapSurvey;
class Workbench;

/// The commands that assign floor codes, the list and graph of areas, and the sound preview.
void installAreas(Workbench& workbench, MapSurvey& survey, LegendBox& legend);

}  // namespace ww
