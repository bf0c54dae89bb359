#include "tools/paint/area_style.h"
#include "tools/paint/survey_overlays.h"

namespace ww {
namespace {

constexpr double kLeastTileSizeForDoorNumbers = 18;

/// A bar through the doorway, each half in the colour of the area on its side.
void drawDoorBar(QPainter& painter, QPointF centre, QPointF reach, double width, const std::array<int, 2>& areas) {
    const QPointF side = reach.x() == 0 ? QPointF(width / 2, 0) : QPointF(0, width / 2);
    const QRectF bar = QRectF(centre - reach - side, centre + reach + side).toRect();
    fillRects(painter, {bar.adjusted(-1, -1, 1, 1)}, QColor(kMarkEdge));
    painter.fillRect(bar, areaColour(areas[0]).lighter(115));
    painter.fillRect(QRectF((centre - side).toPoint(), bar.bottomRight()), areaColour(areas[1]).lighter(115));
}

Sign lockSign(std::string_view name) {
    if (name == "keyless")
        return Sign::DeadLock;
    return name == "gold" ? Sign::GoldLock : name == "silver" ? Sign::SilverLock : Sign::OwnLock;
}

void paintDeviceLinks(const MapCanvas& canvas, const Survey& survey) {
    const double size = markSize(canvas.geometry);
    for (const DeviceLink& link : survey.deviceLinks) {
        const QLineF line(canvas.geometry.centreOf(link.from), canvas.geometry.centreOf(link.to));
        drawEdgedLines(canvas.painter, {line}, QColor(kMarkDevice), 2, Qt::DashLine);
        drawEdgedRing(canvas.painter, line.p2(), size * 0.6, QColor(kMarkDevice), 2);
    }
}

void paintDoorLinks(const MapCanvas& canvas, const Survey& survey) {
    paintDeviceLinks(canvas, survey);
    const double tileSize = canvas.geometry.tileSize;
    const double size = markSize(canvas.geometry);
    for (const DoorLink& door : survey.areas.doors) {
        if (!isNearView(canvas, door.tile))
            continue;
        const QPointF centre = canvas.geometry.centreOf(door.tile);
        const QPointF reach = (canvas.geometry.centreOf(door.sides[1].tile) - centre) * 0.75;
        drawDoorBar(canvas.painter, centre, reach, std::clamp(std::round(tileSize / 4), 2.0, 7.0),
                    {door.sides[0].area, door.sides[1].area});
        if (tileSize >= kLeastTileSizeForDoorNumbers) {
            for (const DoorSide& side : door.sides) {
                // Where the room has its own number, this one goes exactly under it.
                const bool onLabel = side.room != kNoRoom && survey.areas.rooms[side.room].centre == side.tile;
                const QPointF toSide = canvas.geometry.centreOf(side.tile) - centre;
                drawAreaLabel(canvas.painter, centre + toSide * (onLabel ? 1 : 0.65), size - 3, side.area);
            }
        }
        if (door.keys != 0)
            drawSign(canvas.painter, centre, size + 2, lockSign(door.lock));
    }
}

Legend doorsLegend() {
    const auto link = [](QPainter& painter, const QRectF& box) {
        const QPointF reach((box.width() - box.height()) / 2 + 1, 0);
        drawDoorBar(painter, box.center(), reach, 4, {1, 4});
        drawAreaLabel(painter, box.center() - reach, box.height() - 2, 1);
        drawAreaLabel(painter, box.center() + reach, box.height() - 2, 4);
    };
    const auto locks = [](QPainter& painter, const QRectF& box) {
        drawSign(painter, box.center() - QPointF(box.width() / 4, 0), box.height(), Sign::GoldLock);
        drawSign(painter, box.center() + QPointF(box.width() / 4, 0), box.height(), Sign::SilverLock);
    };
    const auto device = [](QPainter& painter, const QRectF& box) {
        const QPointF end(box.right() - box.height() / 2, box.center().y());
        drawEdgedLines(painter, {{{box.left(), end.y()}, end}}, QColor(kMarkDevice), 2, Qt::DashLine);
        drawEdgedRing(painter, end, box.height() / 3, QColor(kMarkDevice), 2);
    };
    return {QStringLiteral("Door links"),
            {{QStringLiteral("Areas joined while open"), link},
             {QStringLiteral("Gold lock, silver lock"), locks},
             signEntry(QStringLiteral("Lock for the mod's own key"), Sign::OwnLock),
             signEntry(QStringLiteral("Lock with no key"), Sign::DeadLock),
             {QStringLiteral("Teleporter or switch"), device}}};
}

}  // namespace

SurveyLayer doorsLayer() {
    return {"doors", nullptr, paintDoorLinks, doorsLegend};
}

}  // namespace ww
