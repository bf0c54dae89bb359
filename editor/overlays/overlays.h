#pragma once

#include "editor/overlays/overlay_presets.h"

namespace ww {

class LegendBox;
class MapSurvey;
class Workbench;

/// What other features draw from and add to.
struct SharedOverlays {
    MapSurvey& survey;
    LegendBox& legend;
    OverlayToggles toggles;  ///< Without those of the checker.
};

/// The overlays that show a survey of the map, each with a toggle, and their legend.
SharedOverlays installOverlays(Workbench& workbench);

}  // namespace ww
