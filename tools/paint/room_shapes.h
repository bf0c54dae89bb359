#pragma once

#include "tools/analysis/areas.h"
#include "tools/paint/overlay.h"

#include <QLineF>
#include <QList>

#include <functional>

namespace ww {

/// For each room, rectangles that cover what is visible of it.
[[nodiscard]] std::vector<QList<QRectF>> roomRects(const MapCanvas& canvas, const AreaMap& areas);
/// The same, but of a tile that shows a flat they cover only a rim along the room's edge.
[[nodiscard]] std::vector<QList<QRectF>> roomRectsAroundFlats(const MapCanvas& canvas, const AreaMap& areas);

/// The visible edges of the rooms that `includes` accepts, by their index.
[[nodiscard]] QList<QLineF> roomOutlines(const MapCanvas& canvas, const AreaMap& areas,
                                         const std::function<bool(int)>& includes);

/// Outlines the rooms of some areas and darkens the others. Free areas leave the map as it is.
void paintAreaHighlight(const MapCanvas& canvas, const AreaMap& areas, const std::set<int>& highlighted);

}  // namespace ww
