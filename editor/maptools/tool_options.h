#pragma once

#include "editor/maptools/drawing_options.h"

class QComboBox;
class QToolButton;
class QWidget;
class QAction;

namespace ww {

class Workbench;

// The controls that tools show in the strip above the map.
[[nodiscard]] QWidget* brushSizeControl(DrawingOptions& options);
[[nodiscard]] QWidget* scatterControls(Workbench& bench, DrawingOptions& options);
[[nodiscard]] QWidget* selectionControls(Workbench& bench, DrawingOptions& options, const QList<QAction*>& turns);

/// "Walls", "Objects", "Plane 2" and so on.
[[nodiscard]] QString planeTitle(Plane plane);
/// Keeps the titles of the map's planes in a box, after its first `leading` items.
void listPlanes(QComboBox& box, const Map& map, int leading = 0);
/// A flat button for a registered action.
[[nodiscard]] QToolButton* actionButton(QAction* action);

}  // namespace ww
