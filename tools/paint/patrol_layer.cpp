#include "tools/paint/route_drawing.h"
#include "tools/paint/survey_overlays.h"

#include <set>

namespace ww {
namespace {

constexpr RouteStyle kLoopStyle{kMarkPlain, Qt::SolidLine, 0};
constexpr RouteStyle kDeadEndStyle{kMarkCaution, Qt::DashLine, 0};

void paintPatrols(const MapCanvas& canvas, const Survey& survey) {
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
        if (isNearView(canvas, point.tile)) {
            drawTurnPoint(canvas.painter, canvas.geometry.centreOf(point.tile),
                          std::clamp(tileSize, 6.0, 8 + tileSize * 0.4), point.direction, point.used);
        }
    }
    for (const TilePos stop : stops) {
        const bool hidesTurnPoint = std::ranges::binary_search(survey.turnPoints, stop, {}, &TurnPoint::tile);
        drawSign(canvas.painter, hidesTurnPoint ? badgePlace(canvas.geometry, stop) : canvas.geometry.centreOf(stop),
                 markSize(canvas.geometry) + 1, Sign::Stop);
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
             {QStringLiteral("Turn point, unused one"), turnPoints}}};
}

}  // namespace

SurveyLayer patrolsLayer() {
    return {"patrols", nullptr, paintPatrols, patrolsLegend};
}

}  // namespace ww
