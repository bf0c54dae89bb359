#include "tools/paint/area_style.h"
#include "tools/paint/mark_space.h"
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

void paintDeviceLinks(const MapCanvas& canvas, const Survey& survey) {
    const double size = markSize(canvas.geometry);
    for (const DeviceLink& link : survey.deviceLinks) {
        const QLineF line(canvas.geometry.centreOf(link.from), canvas.geometry.centreOf(link.to));
        drawEdgedLines(canvas.painter, {line}, QColor(kMarkDevice), 2, Qt::DashLine);
        drawEdgedRing(canvas.painter, line.p2(), size * 0.6, QColor(kMarkDevice), 2);
    }
}

void paintDoorLinks(const MapCanvas& canvas, const MapFacts& facts) {
    const Survey& survey = facts.survey();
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
                const QPointF place = centre + (canvas.geometry.centreOf(side.tile) - centre) * 0.72;
                if (takeFreeSpace(canvas, {size - 3, size - 3}, {place}))
                    drawAreaLabel(canvas.painter, place, size - 3, side.area);
            }
        }
        if (door.keys != 0)
            drawSign(canvas.painter, centre, landmarkSize(canvas.geometry) * 0.8, lockSign(door.lock));
    }
}

Legend doorsLegend() {
    const auto link = [](QPainter& painter, const QRectF& box) {
        const QPointF reach((box.width() - box.height()) / 2 + 1, 0);
        drawDoorBar(painter, box.center(), reach, 4, {1, 4});
        drawAreaLabel(painter, box.center() - reach, box.height() - 2, 1);
        drawAreaLabel(painter, box.center() + reach, box.height() - 2, 4);
    };
    const auto device = [](QPainter& painter, const QRectF& box) {
        const QPointF end(box.right() - box.height() / 2, box.center().y());
        drawEdgedLines(painter, {{{box.left(), end.y()}, end}}, QColor(kMarkDevice), 2, Qt::DashLine);
        drawEdgedRing(painter, end, box.height() / 3, QColor(kMarkDevice), 2);
    };
    return {QStringLiteral("Door links"),
            {{QStringLiteral("Joined while open"), link},
             signPairEntry(QStringLiteral("Gold, silver lock"), Sign::GoldLock, Sign::SilverLock),
             signEntry(QStringLiteral("Lock for another key"), Sign::OwnLock),
             signEntry(QStringLiteral("Lock with no key"), Sign::DeadLock),
             {QStringLiteral("Teleporter, switch"), device}}};
}

}  // namespace

SurveyLayer doorsLayer() {
    return {"doors", nullptr, paintDoorLinks, doorsLegend};
}

}  // namespace ww
