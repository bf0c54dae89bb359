#pragma once

#include "tools/analysis/patrols.h"
#include "tools/paint/marks.h"

namespace ww {

struct RouteStyle {
    QRgb colour = kMarkPlain;
    Qt::PenStyle line = Qt::SolidLine;
    double extraWidth = 0;
};

/// Draws routes as lines with arrowheads, each stretch once however many share it, and a ring round each start.
void drawRoutes(const MapCanvas& canvas, const std::vector<const PatrolRoute*>& routes, const RouteStyle& style);

/// The same for a walk over these tiles. A jump between two, as by a teleporter, is left out.
void drawWay(const MapCanvas& canvas, const std::vector<TilePos>& way, const RouteStyle& style);

/// Square handles on the route's turn points.
void drawCorners(const MapCanvas& canvas, const PatrolRoute& route);

/// A disc with an arrow. One that nobody reaches is dark.
void drawTurnPoint(QPainter& painter, QPointF centre, double size, Direction direction, bool used);

}  // namespace ww
