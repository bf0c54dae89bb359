// Keeps the marks of one picture from covering each other. Whatever is painted first has its place.
#pragma once

#include "tools/paint/overlay.h"

#include <QList>

#include <optional>

namespace ww {

void reserveSpace(const MapCanvas& canvas, const QRectF& box);

/// Reserves a box round the first of `centres` at which it covers nothing, and returns that centre.
[[nodiscard]] std::optional<QPointF> takeFreeSpace(const MapCanvas& canvas, QSizeF size, const QList<QPointF>& centres);

/// The same for a mark that must be drawn: `centre` if it is free, else a place next to it, else `centre` after all.
[[nodiscard]] QPointF takeSpaceNear(const MapCanvas& canvas, QSizeF size, QPointF centre);

/// A corner of a tile for a sign about what is on it, which is free if any is.
[[nodiscard]] QPointF takeBadgePlace(const MapCanvas& canvas, TilePos tile, double size);

}  // namespace ww
