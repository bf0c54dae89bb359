#pragma once

#include <QWidget>

namespace ww {

class MapTools;
class Workbench;

/// What the left and right buttons paint, with a button that swaps them.
[[nodiscard]] QWidget* makeBrushBar(Workbench& bench, const MapTools& tools);

/// A plane and a code, which are the left button's brush.
[[nodiscard]] QWidget* makeRawBrushRow(Workbench& bench, const MapTools& tools);

}  // namespace ww
