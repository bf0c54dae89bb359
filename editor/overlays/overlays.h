#pragma once

namespace ww {

class LegendBox;
class MapSurvey;
class Workbench;

/// What other features draw from and add to.
struct SharedOverlays {
    MapSurvey& survey;
    LegendBox& legend;
};

/// Areas, shared codes, door links, ambushes and patrols over the map, each with a toggle, and their legend.
SharedOverlays installOverlays(Workbench& workbench);

}  // namespace ww
