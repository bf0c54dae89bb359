#include "tools/paint/route_drawing.h"

#include "tools/paint/kept_mark.h"
#include "tools/paint/tile_pictures.h"

#include <set>
#include <span>

namespace ww {
namespace {

constexpr double kPixelsBetweenArrowheads = 56;

/// For each tile, a bit for each direction in which a route leaves it.
Grid<std::uint8_t> departuresOf(const Map& map, const std::vector<const PatrolRoute*>& routes) {
    Grid<std::uint8_t> departures(map.width(), map.height());
    for (const PatrolRoute* route : routes) {
        const std::size_t walked = route->steps.size() - (route->obstacle ? 1 : 0);
        for (const RouteStep& step : std::span(route->steps).first(walked))
            departures[step.tile] |= bitOf(step.direction);
    }
    return departures;
}

struct Stretch {
    TilePos from;
    Direction direction = Direction::None;
    int steps = 0;
};

/// Straight runs, broken at each start so as not to cover the patroller.
std::vector<Stretch> stretchesOf(const Grid<std::uint8_t>& departures, const std::set<TilePos>& starts) {
    std::vector<Stretch> stretches;
    for (const TilePos from : departures.tiles()) {
        for (int eighth = 0; departures[from] >> eighth != 0; ++eighth) {
            const auto direction = static_cast<Direction>(eighth);
            const auto goesOn = [&](TilePos tile) { return (departures.valueOr(tile, 0) & bitOf(direction)) != 0; };
            if (!goesOn(from) || (goesOn(from - stepOf(direction)) && !starts.contains(from)))
                continue;
            Stretch stretch{from, direction, 1};
            for (TilePos tile = from + stepOf(direction); goesOn(tile) && !starts.contains(tile);
                 tile = tile + stepOf(direction))
                ++stretch.steps;
            stretches.push_back(stretch);
        }
    }
    return stretches;
}

/// `starts` are kept clear for what stands on them.
void drawDepartures(const MapCanvas& canvas, const Grid<std::uint8_t>& departures, const std::set<TilePos>& starts,
                    const RouteStyle& style) {
    const MapGeometry& geometry = canvas.geometry;
    const double width = std::clamp(geometry.tileSize / 9, 1.0, 2.4) + style.extraWidth;
    const QRectF view = geometry.rectOf(canvas.visible).adjusted(-16, -16, 16, 16);
    const double ringRadius = std::max(3.5, geometry.tileSize * 0.52);
    QList<QLineF> lines;
    std::vector<std::pair<QPointF, Direction>> arrowheads;
    for (const Stretch& stretch : stretchesOf(departures, starts)) {
        const TilePos step = stepOf(stretch.direction);
        const TilePos to = stretch.from + TilePos{step.x * stretch.steps, step.y * stretch.steps};
        QLineF line(geometry.centreOf(stretch.from), geometry.centreOf(to));
        if (!view.intersects(QRectF(line.p1(), line.p2()).normalized().adjusted(-1, -1, 1, 1)))
            continue;
        const double trim = std::min(0.5, (ringRadius + width) / line.length());
        line = {line.pointAt(starts.contains(stretch.from) ? trim : 0),
                line.pointAt(starts.contains(to) ? 1 - trim : 1)};
        // Where a stretch is also walked the other way, each way keeps to its right.
        bool isTwoWay = false;
        for (TilePos tile = to; tile != stretch.from; tile = tile - step)
            isTwoWay |= (departures.valueOr(tile, 0) & bitOf(reverseOf(stretch.direction))) != 0;
        if (isTwoWay)
            line.translate(QPointF(-step.y, step.x) * std::max(2.5, geometry.tileSize * 0.2));
        lines << line;
        const int count = qRound(line.length() / kPixelsBetweenArrowheads);
        for (int index = 0; index < count; ++index) {
            const QPointF place = line.pointAt((index + (isTwoWay ? 0.25 : 0.5)) / count);
            if (view.contains(place))
                arrowheads.emplace_back(place, stretch.direction);
        }
    }

    drawEdgedLines(canvas.painter, lines, QColor(style.colour), width, style.line);
    for (const auto& [place, direction] : arrowheads)
        drawArrowhead(canvas.painter, place, 5 + width * 3.4, direction, QColor(style.colour));
}

}  // namespace

void drawRoutes(const MapCanvas& canvas, const std::vector<const PatrolRoute*>& routes, const RouteStyle& style) {
    if (routes.empty())
        return;
    std::set<TilePos> starts;
    for (const PatrolRoute* route : routes)
        starts.insert(route->start());
    drawDepartures(canvas, departuresOf(canvas.map, routes), starts, style);
    for (const TilePos start : starts) {
        if (canvas.geometry.tileSize >= kLeastTileForDetail && isNearView(canvas, start))
            drawEdgedRing(canvas.painter, canvas.geometry.centreOf(start), canvas.geometry.tileSize * 0.52,
                          QColor(style.colour), 1.6);
    }
}

void drawWay(const MapCanvas& canvas, const std::vector<TilePos>& way, const RouteStyle& style) {
    Grid<std::uint8_t> departures(canvas.map.width(), canvas.map.height());
    for (std::size_t index = 1; index < way.size(); ++index) {
        if (tileDistance(way[index - 1], way[index]) == 1 && departures.contains(way[index - 1]))
            departures[way[index - 1]] |= bitOf(directionOf(way[index] - way[index - 1]));
    }
    drawDepartures(canvas, departures, {}, style);
}

void drawCorners(const MapCanvas& canvas, const PatrolRoute& route) {
    const double size = markSize(canvas.geometry);
    for (const RouteStep& step : route.steps) {
        if (!step.onTurnPoint || !isNearView(canvas, step.tile))
            continue;
        const QPointF centre = canvas.geometry.centreOf(step.tile);
        drawPlate(canvas.painter, centre, size, {}, QColor(kMarkChosen));
        drawArrowhead(canvas.painter, centre, size * 0.6, step.direction, QColor(kMarkEdge));
    }
}

void drawTurnPoint(QPainter& painter, QPointF centre, double size, Direction direction, bool used) {
    drawKeptMark(
        painter, centre, {size + 2, size + 2}, markKey(QStringLiteral("turn"), direction, used), [&](QPainter& on) {
            on.setPen(QColor(used ? kMarkEdge : kMarkIdle));
            on.setBrush(QColor(used ? kMarkPlain : kMarkEdge));
            on.drawEllipse(QPointF(), size / 2, size / 2);
            drawArrowhead(on, {}, size * (used ? 0.56 : 0.74), direction, QColor(used ? kMarkEdge : kMarkIdle));
        });
}

}  // namespace ww
