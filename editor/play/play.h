#pragma once

class QAction;

namespace ww {

class LegendBox;
class PlayController;
class Workbench;

struct Playing {
    PlayController& controller;
    QAction& start;
};

/// Playing the map in the window, with the live map, rewinding, recordings and other engines.
Playing installPlay(Workbench& workbench, LegendBox& legend);

}  // namespace ww
