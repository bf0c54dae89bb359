#include "tools/paint/area_style.h"
#include "tools/paint/room_shapes.h"
#include "tools/paint/survey_overlays.h"

namespace ww {
namespace {

void paintAreaFloors(const MapCanvas& canvas, const Survey& survey) {
    const auto rects = roomRectsAroundFlats(canvas, survey.areas);
    canvas.painter.setBrushOrigin(canvas.geometry.origin);
    for (std::size_t room = 0; room < rects.size(); ++room)
        fillArea(canvas.painter, rects[room], survey.areas.rooms[room].area);
}

void paintAreaNumbers(const MapCanvas& canvas, const Survey& survey) {
    const double height = markSize(canvas.geometry) + 2;
    for (const Room& room : survey.areas.rooms) {
        // A label that would hide its whole room is left for a closer look.
        const bool fits = room.tileCount * canvas.geometry.tileSize * canvas.geometry.tileSize >= height * height * 0.8;
        const double inset = canvas.map.at(Plane::Objects, room.centre) == 0 ? 0.5 : 0;
        if (fits && isNearView(canvas, room.centre))
            drawAreaLabel(canvas.painter, canvas.geometry.pointAt({room.centre.x + inset, room.centre.y + inset}),
                          height, room.area);
    }
}

Legend areasLegend() {
    const auto sample = [](QPainter& painter, const QRectF& box) {
        fillArea(painter, {box}, 10);
        drawAreaLabel(painter, box.center(), box.height() - 1, 10);
    };
    return {QStringLiteral("Areas"), {{QStringLiteral("Floor code minus 107"), sample}}};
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

void paintSharedCodes(const MapCanvas& canvas, const Survey& survey) {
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
    return {QStringLiteral("Shared codes"), {{QStringLiteral("Joined only by their code"), sample}}};
}

}  // namespace

SurveyLayer areasLayer() {
    return {"areas", paintAreaFloors, paintAreaNumbers, areasLegend};
}

SurveyLayer sharedCodesLayer() {
    return {"shared", paintSharedCodes, nullptr, sharedCodesLegend};
}

}  // namespace ww
