#include "tools/paint/kept_mark.h"
#include "tools/paint/marks.h"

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

void drawPadlock(QPainter& painter, QRgb colour, const QString& letter) {
    const QRectF shackle(-5, -10.5, 10, 14);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(signPen(4.6));
    painter.drawRoundedRect(shackle, 5, 5);
    painter.setPen(QPen(QColor(colour), 2));
    painter.drawRoundedRect(shackle, 5, 5);
    const QRectF body(-9, -4.5, 18, 14.5);
    painter.setPen(signPen(1.5));
    painter.setBrush(QColor(colour));
    painter.drawRoundedRect(body, 2.5, 2.5);
    QFont font = painter.font();
    font.setPixelSize(14);
    font.setBold(true);
    painter.setFont(font);
    painter.drawText(body, Qt::AlignCenter | Qt::TextDontClip, letter);
}

void drawSignShape(QPainter& painter, Sign sign) {
    switch (sign) {
    case Sign::Alert:
        painter.setBrush(QColor(kMarkAlarm));
        painter.drawEllipse(QPointF(), 9.5, 9.5);
        painter.setPen(QPen(QColor(kMarkPlain), 3.4, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(QPointF(0, -5), QPointF(0, 0.5));
        painter.drawPoint(QPointF(0, 5.2));
        break;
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
    case Sign::GoldLock: drawPadlock(painter, kMarkCaution, QStringLiteral("G")); break;
    case Sign::SilverLock: drawPadlock(painter, 0xdde6ee, QStringLiteral("S")); break;
    case Sign::OwnLock: drawPadlock(painter, 0x6fd6c4, QStringLiteral("K")); break;
    case Sign::DeadLock: drawPadlock(painter, kMarkAlarm, QStringLiteral("?")); break;
    }
}

}  // namespace

void drawSign(QPainter& painter, QPointF centre, double size, Sign sign) {
    drawKeptMark(painter, centre, QSizeF(size, size) * 1.35, markKey(QStringLiteral("sign"), sign), [&](QPainter& on) {
        on.scale(size / kSignSpan, size / kSignSpan);
        on.setPen(signPen(1.5));
        drawSignShape(on, sign);
    });
}

}  // namespace ww
