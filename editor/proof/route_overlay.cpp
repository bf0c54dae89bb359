#include "editor/proof/route_overlay.h"

#include <QPainter>

namespace ww {

void RouteOverlay::paint(const MapCanvas& canvas) {
    constexpr double kTilesBetweenArrows = 4;
    if (m_route.empty())
        return;
    const double tileSize = canvas.geometry.tileSize;
    const double width = std::clamp(tileSize / 7, 2.0, 4.0);
    const auto placeOf = [&](Point point) { return canvas.geometry.pointAt(QPointF(point.x, point.y) / kTileUnits); };

    QList<QLineF> lines;
    double sinceArrow = 0;
    for (std::size_t index = 1; index < m_route.size(); ++index) {
        const QLineF back(placeOf(m_route[index]), placeOf(m_route[index - 1]));
        lines << back;
        sinceArrow += back.length();
        if (sinceArrow < kTilesBetweenArrows * tileSize)
            continue;
        sinceArrow = 0;
        for (const int barb : {-35, 35})
            lines << QLineF::fromPolar(3 * width, back.angle() + barb).translated(back.p1());
    }

    // A dark edge keeps the line readable on any texture.
    canvas.painter.setRenderHint(QPainter::Antialiasing);
    canvas.painter.setBrush(Qt::NoBrush);
    for (const auto& [colour, penWidth] : {std::pair{QColor(0, 0, 0), width + 2}, {QColor(90, 255, 190), width}}) {
        canvas.painter.setPen(QPen(colour, penWidth, Qt::SolidLine, Qt::RoundCap));
        canvas.painter.drawLines(lines);
        canvas.painter.drawEllipse(placeOf(m_route.back()), tileSize * 0.6, tileSize * 0.6);
    }
}

}  // namespace ww
