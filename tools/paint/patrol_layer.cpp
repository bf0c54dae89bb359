#include "tools/paint/mark_space.h"
#include "tools/paint/route_drawing.h"
#include "tools/paint/survey_overlays.h"
#include "tools/paint/tile_pictures.h"

#include <set>

namespace ww {
namespace {

constexpr RouteStyle kLoopStyle{0xd5dae1, Qt::SolidLine, 0};
constexpr RouteStyle kDeadEndStyle{kMarkCaution, Qt::DashLine, 0};

void paintPatrols(const MapCanvas& canvas, const MapFacts& facts) {
    const Survey& survey = facts.survey();
    std::vector<const PatrolRoute*> loops;
    std::vector<const PatrolRoute*> deadEnds;
    std::set<TilePos> stops;
    for (const PatrolRoute& route : survey.routes) {
        const std::optional<TilePos> stop = route.stop();
        (stop ? deadEnds : loops).push_back(&route);
        if (stop)
            stops.insert(*stop);
    }
    drawRoutes(canvas, deadEnds, kDeadEndStyle);
    drawRoutes(canvas, loops, kLoopStyle);

    const double tileSize = canvas.geometry.tileSize;
    for (const TurnPoint& point : survey.turnPoints) {
        // From afar, the bends of a route say enough.
        if (isNearView(canvas, point.tile) && (!point.used || tileSize >= kLeastTileForDetail)) {
            drawTurnPoint(canvas.painter, canvas.geometry.centreOf(point.tile),
                          std::clamp(tileSize, 6.0, 8 + tileSize * 0.4), point.direction, point.used);
        }
    }
    for (const TilePos stop : stops) {
        const double size = markSize(canvas.geometry) + 1;
        if (canvas.map.at(Plane::Objects, stop) != 0)
            drawBadge(canvas, stop, size, Sign::Stop);
        else if (isNearView(canvas, stop))
            drawSign(canvas.painter, takeSpaceNear(canvas, {size, size}, canvas.geometry.centreOf(stop)), size,
                     Sign::Stop);
    }
}

LegendEntry routeEntry(QString text, const RouteStyle& style, bool stops) {
    return {std::move(text), [=](QPainter& painter, const QRectF& box) {
                const QPointF start(box.left() + 5, box.center().y());
                const QPointF end(box.right() - box.height() / 2, start.y());
                drawEdgedLines(painter, {{start + QPointF(5, 0), end}}, QColor(style.colour), 1.5, style.line);
                drawEdgedRing(painter, start, 4, QColor(style.colour), 1.5);
                if (stops)
                    drawSign(painter, end, box.height() - 1, Sign::Stop);
                else
                    drawArrowhead(painter, end, 11, Direction::East, QColor(style.colour));
            }};
}

Legend patrolsLegend() {
    const auto turnPoints = [](QPainter& painter, const QRectF& box) {
        drawTurnPoint(painter, box.center() - QPointF(box.width() / 4, 0), box.height(), Direction::North, true);
        drawTurnPoint(painter, box.center() + QPointF(box.width() / 4, 0), box.height(), Direction::North, false);
    };
    return {QStringLiteral("Patrols"),
            {routeEntry(QStringLiteral("Route that loops"), kLoopStyle, false),
             routeEntry(QStringLiteral("Route that stops"), kDeadEndStyle, true),
             {QStringLiteral("Turn point, unused"), turnPoints}}};
}

}  // namespace

SurveyLayer patrolsLayer() {
    return {"patrols", nullptr, paintPatrols, patrolsLegend};
}

}  // namespace ww
