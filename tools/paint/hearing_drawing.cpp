#include "tools/paint/hearing_drawing.h"

#include "tools/paint/room_shapes.h"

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
        if (reached && isNearView(canvas, listener.enemy.tile))
            drawSign(canvas.painter, badgePlace(geometry, listener.enemy.tile), size + 1, signOf(listener.reaction));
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
             earshotEntry(QStringLiteral("Hears it by a shared code"), Qt::DotLine),
             {QStringLiteral("Open door, shut door"), doors},
             signEntry(QStringLiteral("Wakes"), Sign::Alert),
             signEntry(QStringLiteral("Deaf"), Sign::Deaf),
             signEntry(QStringLiteral("Deaf, but sees the player"), Sign::Eye)}};
}

}  // namespace ww
