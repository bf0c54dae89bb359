#pragma once

#include <QBrush>
#include <QColor>

namespace ww {

/// Each of the original 37 areas has a colour of its own. A mod's further areas repeat them.
[[nodiscard]] QColor areaColour(int area);

/// Areas whose colours look alike with any kind of colour blindness differ in pattern.
[[nodiscard]] Qt::BrushStyle areaPattern(int area);

/// What is laid over the floor of an area: its colour, darkened and translucent.
[[nodiscard]] QColor areaTint(int area);

/// Tints rectangles of floor with an area's colour and pattern, faintly enough for what stands there to stand out.
void fillArea(QPainter& painter, const QList<QRectF>& rects, int area);

/// A plate in the area's colour with its number. `height` is in pixels.
void drawAreaLabel(QPainter& painter, QPointF centre, double height, int area);
/// The number alone, for a map seen from afar, where plates would hide the rooms.
void drawQuietAreaLabel(QPainter& painter, QPointF centre, double height, int area);

}  // namespace ww
