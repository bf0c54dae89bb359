#include "tools/paint/hearing_drawing.h"

#include "tools/paint/mark_space.h"
#include "tools/paint/room_shapes.h"
#include "tools/paint/route_drawing.h"

namespace ww {
namespace {

constexpr int kSilenceAlpha = 175;

/// How much of the sound has arrived in an area, from 0 to 1.
double arrivalIn(const Hearing& hearing, int area, double spread) {
    const HeardArea* heard = hearing.find(area);
    return heard ? std::clamp(spread - heard->doorsAway + 1, 0.0, 1.0) : 0;
}

void paintEarshot(const MapCanvas& canvas, const AreaMap& areas, const Hearing& hearing, double spread) {
    const auto rects = roomRects(canvas, areas);
    for (std::size_t room = 0; room < rects.size(); ++room) {
        const int alpha = qRound(kSilenceAlpha * (1 - arrivalIn(hearing, areas.rooms[room].area, spread)));
        if (alpha > 0)
            fillRects(canvas.painter, rects[room], withAlpha(QColor(kMarkEdge), alpha));
    }
    for (const bool byCode : {false, true}) {
        const auto hears = [&](int room) {
            return arrivalIn(hearing, areas.rooms[room].area, spread) > 0.5 &&
                   std::ranges::binary_search(hearing.roomsByCodeOnly, room) == byCode;
        };
        drawEdgedLines(canvas.painter, roomOutlines(canvas, areas, hears), QColor(kMarkCaution), 2,
                       byCode ? Qt::DotLine : Qt::SolidLine);
    }
}

void fillWakingPlaces(QPainter& painter, const QList<QRectF>& rects, bool isSeen) {
    fillRects(painter, rects, withAlpha(QColor(kMarkCaution), 125));
    if (isSeen)
        fillRects(painter, rects, QBrush(withAlpha(QColor(kMarkEdge), 200), Qt::DiagCrossPattern));
}

LegendEntry earshotEntry(QString text, Qt::PenStyle style) {
    return {std::move(text), [style](QPainter& painter, const QRectF& box) {
                painter.setPen(QPen(QColor(kMarkCaution), 2, style));
                painter.setBrush(Qt::NoBrush);
                painter.drawRect(box.adjusted(3, 1, -3, -1));
            }};
}

}  // namespace

void paintHearing(const MapCanvas& canvas, const Survey& survey, const Hearing& hearing, double spread) {
    const MapGeometry& geometry = canvas.geometry;
    const double size = markSize(geometry);
    paintEarshot(canvas, survey.areas, hearing, spread);
    paintDoorStates(canvas, survey.areas, hearing.openDoors);
    for (const Listener& listener : hearing.listeners) {
        const bool reached = arrivalIn(hearing, listener.enemy.area, spread) > 0.5;
        if (reached)
            drawBadge(canvas, listener.at, size + 1, signOf(listener.reaction));
    }
    drawSign(canvas.painter, geometry.centreOf(hearing.source), size * 1.5, Sign::Shot);
}

void paintDoorStates(const MapCanvas& canvas, const AreaMap& areas, const std::set<TilePos>& openDoors) {
    for (const DoorLink& door : areas.doors) {
        if (isNearView(canvas, door.tile)) {
            drawDoorState(canvas.painter, canvas.geometry.centreOf(door.tile), markSize(canvas.geometry), door.passage,
                          openDoors.contains(door.tile));
        }
    }
}

void paintWakingPlaces(const MapCanvas& canvas, const Grid<Alarm>& alarms, TilePos enemy) {
    QList<QRectF> silent;
    QList<QRectF> heard;
    QList<QRectF> seen;
    for (const TilePos tile : canvas.visible.clippedTo(alarms.tiles())) {
        if (canvas.definitions.tile(canvas.map.at(Plane::Walls, tile)).kind == TileKind::Wall || tile == enemy)
            continue;
        (alarms[tile] == Alarm::None    ? silent
         : alarms[tile] == Alarm::Sound ? heard
                                        : seen)
            << canvas.geometry.rectOf(tile);
    }
    fillRects(canvas.painter, silent, withAlpha(QColor(kMarkEdge), kSilenceAlpha));
    fillWakingPlaces(canvas.painter, heard, false);
    fillWakingPlaces(canvas.painter, seen, true);
    drawEdgedRing(canvas.painter, canvas.geometry.centreOf(enemy), markSize(canvas.geometry), QColor(kMarkChosen), 2.5);
}

Legend wakingLegend() {
    const auto entry = [](QString text, bool isSeen) {
        return LegendEntry{std::move(text), [isSeen](QPainter& painter, const QRectF& box) {
                               fillWakingPlaces(painter, {box}, isSeen);
                           }};
    };
    return {QStringLiteral("Where it wakes"),
            {entry(QStringLiteral("Hears a shot here"), false), entry(QStringLiteral("Sees the player here"), true)}};
}

void paintChases(const MapCanvas& canvas, const std::vector<Chase>& chases, int tics) {
    const double size = markSize(canvas.geometry);
    const auto placeOf = [&](Point point) { return canvas.geometry.pointAt(QPointF(point.x, point.y) / kTileUnits); };
    const auto walked = [&](const Chase& chase) {
        return std::span(chase.path).first(std::min<std::size_t>(chase.path.size(), tics / kChasePointTics + 1));
    };
    for (const Chase& chase : chases) {
        std::vector<TilePos> way;
        for (const Point point : walked(chase))
            way.push_back(tileOf(point));
        drawWay(canvas, way, {kMarkAlarm, Qt::SolidLine, 0.5});
    }
    for (const Chase& chase : chases) {
        const QPointF place = placeOf(walked(chase).back());
        drawEnemyDisc(canvas.painter, place, size, Direction::None);
        reserveSpace(canvas, {place - QPointF(size, size) / 2, QSizeF(size, size)});
    }
    for (const Chase& chase : chases) {
        if (!chase.arrivalTics || *chase.arrivalTics > tics)
            continue;
        const QString text = QStringLiteral("%1 s").arg(1.0 * *chase.arrivalTics / kTicsPerSecond, 0, 'f', 1);
        const QPointF post = placeOf(chase.path.front());
        drawPlate(canvas.painter, takeSpaceNear(canvas, {48, 18}, post), 15, text, QColor(kMarkEdge));
    }
}

Sign signOf(Reaction reaction) {
    switch (reaction) {
    case Reaction::Wakes:
    case Reaction::Haunts: return Sign::Alert;
    case Reaction::SpotsShooter: return Sign::Eye;
    case Reaction::Deaf: return Sign::Deaf;
    case Reaction::OutOfEarshot:
    case Reaction::NoArea: break;
    }
    return Sign::Unaware;
}

Legend hearingLegend() {
    const auto doors = [](QPainter& painter, const QRectF& box) {
        drawDoorState(painter, box.center() - QPointF(box.width() / 4, 0), box.height(), Passage::EastWest, true);
        drawDoorState(painter, box.center() + QPointF(box.width() / 4, 0), box.height(), Passage::EastWest, false);
    };
    return {QStringLiteral("Sound"),
            {signEntry(QStringLiteral("The shot"), Sign::Shot),
             earshotEntry(QStringLiteral("Hears it"), Qt::SolidLine),
             earshotEntry(QStringLiteral("By a shared code"), Qt::DotLine),
             {QStringLiteral("Open, shut door"), doors},
             signEntry(QStringLiteral("Wakes"), Sign::Alert),
             signEntry(QStringLiteral("Deaf"), Sign::Deaf),
             signEntry(QStringLiteral("Sees the player"), Sign::Eye)}};
}

}  // namespace ww
