#pragma once

class QAction;

namespace ww {

class Workbench;

/// The switches of the checker's overlays.
struct CheckToggles {
    QAction* markers = nullptr;
    QAction* reach = nullptr;
    QAction* sprites = nullptr;
};

/// The live check, with its Problems and Budgets panels, its overlays and its count in the status bar.
CheckToggles installProblems(Workbench& workbench);

}  // namespace ww
