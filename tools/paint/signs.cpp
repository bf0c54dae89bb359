#include "tools/paint/kept_mark.h"
#include "tools/paint/marks.h"
#include "tools/paint/symbols.h"

#include <numbers>

namespace ww {
namespace {

// Signs are drawn in a square from -10 to 10.
constexpr double kSignSpan = 20;

QPen signPen(double width) {
    return {QColor(kMarkEdge), width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

/// A regular polygon, or a star if the radii differ.
QPolygonF signPolygon(int corners, double radius, double innerRadius, double firstTurn) {
    QPolygonF polygon;
    for (int corner = 0; corner < corners; ++corner) {
        const double angle = 2 * std::numbers::pi * (firstTurn + static_cast<double>(corner) / corners);
        polygon << QPointF(std::cos(angle), std::sin(angle)) * (corner % 2 == 0 ? radius : innerRadius);
    }
    return polygon;
}

void drawCross(QPainter& painter, QPointF centre, double reach, double width) {
    painter.setPen(signPen(width));
    painter.drawLine(centre - QPointF(reach, reach), centre + QPointF(reach, reach));
    painter.drawLine(centre - QPointF(reach, -reach), centre + QPointF(reach, -reach));
}

constexpr QRgb kGoldColour = 0xffcf33;
constexpr QRgb kSilverColour = 0xcfe3f5;
constexpr QRgb kOwnKeyColour = 0x6fd6c4;

/// A keyhole or the bow of a key: round for no corners.
void drawKeyShape(QPainter& painter, QPointF centre, double radius, int corners) {
    if (corners == 0)
        painter.drawEllipse(centre, radius, radius);
    else
        painter.drawPolygon(
            signPolygon(corners, radius * 1.3, radius * 1.3, corners == 4 ? 0.125 : 0.75).translated(centre));
}

void drawPadlock(QPainter& painter, QRgb colour, std::optional<int> keyholeCorners) {
    const QRectF shackle(-5, -10.5, 10, 14);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(signPen(4.6));
    painter.drawRoundedRect(shackle, 5, 5);
    painter.setPen(QPen(QColor(colour), 2));
    painter.drawRoundedRect(shackle, 5, 5);
    const QRectF body(-8.5, -4, 17, 14);
    painter.setPen(signPen(1.5));
    painter.setBrush(QColor(colour));
    painter.drawRoundedRect(body, 2.5, 2.5);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(kMarkEdge));
    if (keyholeCorners)
        drawKeyShape(painter, body.center(), 3, *keyholeCorners);
    else
        drawCross(painter, body.center(), 3, 2.2);
}

/// On a dark disc, so that it shows on a floor of its own colour.
void drawKey(QPainter& painter, QRgb colour, int bowCorners) {
    painter.setBrush(QColor(kMarkEdge));
    painter.drawEllipse(QPointF(), 11.5, 11.5);
    painter.setPen(QPen(QColor(colour), 1.5));
    painter.drawEllipse(QPointF(), 10.5, 10.5);
    painter.setPen(QPen(QColor(colour), 2.4, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
    painter.drawLines(QList<QLineF>{{-1.5, 0, 8, 0}, {6.6, 0, 6.6, 4.4}, {3, 0, 3, 3.6}});
    painter.setPen(QPen(QColor(colour), 2.2));
    drawKeyShape(painter, {-4.2, 0}, 2.9, bowCorners);
}

void drawExclamation(QPainter& painter, const QPolygonF& shape, QRgb fill, QRgb ink, double top) {
    painter.setPen(signPen(4.5));
    painter.drawPolygon(shape);
    painter.setPen(QPen(QColor(kMarkPlain), 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(QColor(fill));
    painter.drawPolygon(shape);
    painter.setPen(QPen(QColor(ink), 3, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QPointF(0, top), QPointF(0, top + 4.5));
    painter.drawPoint(QPointF(0, top + 9));
}

void drawBell(QPainter& painter) {
    painter.setBrush(QColor(0xff8a2b));
    painter.drawEllipse(QPointF(), 9.5, 9.5);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(kMarkEdge));
    painter.drawPolygon(
        QPolygonF({{-6, 3.8}, {-4, 1}, {-3.6, -3.4}, {-1.6, -6}, {1.6, -6}, {3.6, -3.4}, {4, 1}, {6, 3.8}}));
    painter.drawEllipse(QPointF(0, 5.4), 1.8, 1.6);
}

void drawSkull(QPainter& painter) {
    painter.setBrush(QColor(kMarkPlain));
    painter.drawPolygon(QPolygonF(
        {{-4.5, 9.5}, {-4.5, 5}, {-9, 2}, {-9, -4}, {-4.5, -9}, {4.5, -9}, {9, -4}, {9, 2}, {4.5, 5}, {4.5, 9.5}}));
    painter.drawLines(QList<QLineF>{{-1.5, 6, -1.5, 9}, {1.5, 6, 1.5, 9}});
    painter.setBrush(QColor(kMarkEdge));
    for (const double x : {-3.8, 3.8})
        painter.drawEllipse(QPointF(x, -1.5), 2.1, 2.1);
}

void drawSlashedRing(QPainter& painter) {
    for (const QPen& pen : {signPen(5.5), QPen(QColor(kMarkAlarm), 3)}) {
        painter.setPen(pen);
        painter.drawEllipse(QPointF(), 8, 8);
        painter.drawLine(QLineF(-5, 5, 5, -5));
    }
}

void drawSignShape(QPainter& painter, Sign sign) {
    switch (sign) {
    case Sign::Alert: drawBell(painter); break;
    case Sign::Deaf:
        painter.setBrush(QColor(kMarkDeaf));
        painter.drawRoundedRect(QRectF(-9.5, -9.5, 19, 19), 3, 3);
        painter.setBrush(QColor(kMarkEdge));
        painter.drawPolygon(QPolygonF({{-6.5, -2}, {-4.5, -2}, {-1, -5}, {-1, 5}, {-4.5, 2}, {-6.5, 2}}));
        drawCross(painter, {4.4, 0}, 2.2, 1.7);
        break;
    case Sign::Eye:
        painter.setBrush(QColor(kMarkCaution));
        painter.drawPolygon(signPolygon(4, 11.5, 11.5, 0));
        painter.setBrush(QColor(kMarkPlain));
        painter.drawEllipse(QPointF(), 6.2, 3.6);
        painter.setBrush(QColor(kMarkEdge));
        painter.drawEllipse(QPointF(), 1.8, 1.8);
        break;
    case Sign::Unaware:
        painter.setBrush(QColor(kMarkIdle));
        painter.drawEllipse(QPointF(), 5, 5);
        break;
    case Sign::Stop:
        painter.setBrush(QColor(kMarkAlarm));
        painter.drawPolygon(signPolygon(8, 10.5, 10.5, 1.0 / 16));
        drawCross(painter, {}, 3.8, 2.8);
        break;
    case Sign::Shot:
        painter.setBrush(QColor(kMarkPlain));
        painter.drawPolygon(signPolygon(16, 11, 5.5, 0));
        painter.setBrush(QColor(kMarkAlarm));
        painter.drawEllipse(QPointF(), 3, 3);
        break;
    case Sign::Refused: drawSlashedRing(painter); break;
    case Sign::Death: drawSkull(painter); break;
    case Sign::Error: drawExclamation(painter, signPolygon(4, 11, 11, 0), kMarkError, kMarkPlain, -4.5); break;
    case Sign::Warning:
        drawExclamation(painter, QPolygonF({{0, -10.5}, {10.8, 8.5}, {-10.8, 8.5}}), kMarkWarning, kMarkEdge, -3.5);
        break;
    case Sign::Secret: drawSecretFrame(painter, {-10, -10, 20, 20}, 255); break;
    case Sign::GoldLock: drawPadlock(painter, kGoldColour, 0); break;
    case Sign::SilverLock: drawPadlock(painter, kSilverColour, 4); break;
    case Sign::OwnLock: drawPadlock(painter, kOwnKeyColour, 3); break;
    case Sign::DeadLock: drawPadlock(painter, kMarkAlarm, std::nullopt); break;
    case Sign::GoldKey: drawKey(painter, kGoldColour, 0); break;
    case Sign::SilverKey: drawKey(painter, kSilverColour, 4); break;
    case Sign::OwnKey: drawKey(painter, kOwnKeyColour, 3); break;
    }
}

}  // namespace

QRgb keyColour(int keys) {
    return keys == kGoldKey ? kGoldColour : keys == kSilverKey ? kSilverColour : kOwnKeyColour;
}

Sign keySign(int keys) {
    return keys == kGoldKey ? Sign::GoldKey : keys == kSilverKey ? Sign::SilverKey : Sign::OwnKey;
}

Sign lockSign(std::string_view lock) {
    if (lock == "keyless")
        return Sign::DeadLock;
    return lock == "gold" ? Sign::GoldLock : lock == "silver" ? Sign::SilverLock : Sign::OwnLock;
}

void drawSign(QPainter& painter, QPointF centre, double size, Sign sign) {
    drawKeptMark(painter, centre, QSizeF(size, size) * 1.35, markKey(QStringLiteral("sign"), sign), [&](QPainter& on) {
        on.scale(size / kSignSpan, size / kSignSpan);
        on.setPen(signPen(1.5));
        drawSignShape(on, sign);
    });
}

}  // namespace ww
