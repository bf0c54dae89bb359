#include "tools/paint/area_style.h"
#include "tools/paint/mark_space.h"
#include "tools/paint/room_shapes.h"
#include "tools/paint/survey_overlays.h"
#include "tools/paint/tile_pictures.h"

namespace ww {
namespace {

void paintAreaFloors(const MapCanvas& canvas, const MapFacts& facts) {
    const Survey& survey = facts.survey();
    const auto rects = roomRectsAroundFlats(canvas, survey.areas);
    canvas.painter.setBrushOrigin(canvas.geometry.origin);
    for (std::size_t room = 0; room < rects.size(); ++room)
        fillArea(canvas.painter, rects[room], survey.areas.rooms[room].area);
}

void paintAreaNumbers(const MapCanvas& canvas, const MapFacts& facts) {
    const Survey& survey = facts.survey();
    const double tileSize = canvas.geometry.tileSize;
    const bool isDistant = tileSize < kLeastTileForDetail;
    const double height = isDistant ? 12 : markSize(canvas.geometry) + 2;
    for (const Room& room : survey.areas.rooms) {
        // A label that would hide its whole room, or anything that matters more, is left for a closer look.
        if (room.tileCount * tileSize * tileSize < height * height * (isDistant ? 2 : 0.8) ||
            !isNearView(canvas, room.centre))
            continue;
        QList<QPointF> places;
        for (const int eighths : {8, 0, 4, 2, 6, 1, 3, 5, 7}) {
            const TilePos tile = room.centre + stepOf(static_cast<Direction>(eighths));
            if (survey.areas.areaAt(tile) == room.area && canvas.map.at(Plane::Objects, tile) == 0)
                places << canvas.geometry.centreOf(tile);
        }
        places << canvas.geometry.pointAt(QPointF(room.centre.x, room.centre.y));
        if (const auto place = takeFreeSpace(canvas, {height * (room.area < 10 ? 1 : 1.3), height}, places))
            (isDistant ? drawQuietAreaLabel : drawAreaLabel)(canvas.painter, *place, height, room.area);
    }
}

Legend areasLegend() {
    const auto sample = [](QPainter& painter, const QRectF& box) {
        fillArea(painter, {box}, 10);
        drawAreaLabel(painter, box.center(), box.height() - 1, 10);
    };
    return {QStringLiteral("Areas"), {{QStringLiteral("Sound area"), sample}}};
}

/// Joins the rooms of an area by the shortest lines that reach them all.
QList<QLineF> linesBetweenRooms(const MapCanvas& canvas, const AreaMap& areas, const AreaContents& area) {
    std::vector<QLineF> fromNearest;
    const auto centreOfRoom = [&](int room) { return canvas.geometry.centreOf(areas.rooms[room].centre); };
    const auto squaredLength = [](const QLineF& line) { return line.dx() * line.dx() + line.dy() * line.dy(); };
    for (std::size_t index = 1; index < area.rooms.size(); ++index)
        fromNearest.emplace_back(centreOfRoom(area.rooms.front()), centreOfRoom(area.rooms[index]));

    QList<QLineF> lines;
    while (!fromNearest.empty()) {
        std::swap(*std::ranges::min_element(fromNearest, {}, squaredLength), fromNearest.back());
        lines << fromNearest.back();
        fromNearest.pop_back();
        for (QLineF& line : fromNearest)
            line = std::ranges::min(line, QLineF(lines.last().p2(), line.p2()), {}, squaredLength);
    }
    return lines;
}

/// Beads, so as not to be taken for a route.
void drawBeads(QPainter& painter, const QLineF& line, const QColor& colour) {
    constexpr double kPitch = 8;
    const QRect view = painter.window();
    const int count = std::max(1, qRound(line.length() / kPitch));
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (int bead = 0; bead <= count; ++bead) {
        if (const QPoint place = line.pointAt(static_cast<double>(bead) / count).toPoint(); view.contains(place)) {
            painter.fillRect(place.x() - 2, place.y() - 2, 5, 5, QColor(kMarkEdge));
            painter.fillRect(place.x() - 1, place.y() - 1, 3, 3, colour);
        }
    }
}

void paintSharedCodes(const MapCanvas& canvas, const MapFacts& facts) {
    const Survey& survey = facts.survey();
    const AreaMap& areas = survey.areas;
    const auto isShared = [&](int room) { return areas.areas[areas.rooms[room].area].isShared(); };
    drawEdgedLines(canvas.painter, roomOutlines(canvas, areas, isShared), QColor(kMarkPlain), 1, Qt::DashLine);
    for (int area = 0; area < std::ssize(areas.areas); ++area) {
        for (const QLineF& line : linesBetweenRooms(canvas, areas, areas.areas[area]))
            drawBeads(canvas.painter, line, areaColour(area).lighter(140));
    }
}

Legend sharedCodesLegend() {
    const auto sample = [](QPainter& painter, const QRectF& box) {
        const QLineF line(box.left(), box.center().y(), box.right(), box.center().y());
        drawBeads(painter, line, areaColour(10).lighter(140));
    };
    return {QStringLiteral("Shared codes"), {{QStringLiteral("Joined by a code"), sample}}};
}

}  // namespace

SurveyLayer areasLayer() {
    return {"areas", paintAreaFloors, paintAreaNumbers, areasLegend};
}

SurveyLayer sharedCodesLayer() {
    return {"shared", paintSharedCodes, nullptr, sharedCodesLegend};
}

}  // namespace ww
