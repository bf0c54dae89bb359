#pragma once

class QAction;

namespace ww {

class Workbench;

struct OverlayToggles {
    QAction* areas = nullptr;
    QAction* doors = nullptr;
    QAction* ambush = nullptr;
    QAction* patrols = nullptr;
    QAction* shared = nullptr;
    QAction* landmarks = nullptr;
    QAction* progress = nullptr;
    QAction* problems = nullptr;
    QAction* reach = nullptr;
    QAction* sprites = nullptr;
};

/// A set of overlays for each task, in the View menu and in a box on the toolbar.
void installOverlayPresets(Workbench& workbench, const OverlayToggles& toggles);

}  // namespace ww
