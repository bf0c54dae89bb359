#include "tools/paint/marks.h"

#include "tools/paint/kept_mark.h"
#include "tools/paint/mark_space.h"

#include <QPainterPath>

namespace ww {
namespace {

/// Level and upright lines, which are most, become rectangles: those are crisp, and far quicker than a wide pen.
void drawPlainLines(QPainter& painter, const QList<QLineF>& lines, const QPen& pen) {
    const int width = qRound(pen.widthF());
    const int period = width * (pen.style() == Qt::DotLine ? 2 : 3) + 3;
    const int dash = pen.style() == Qt::DotLine ? width + 1 : width * 2 + 1;
    const QColor colour = pen.color();
    QList<QLineF> slanted;
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const QLineF& line : lines) {
        const QLine snapped = line.toLine();
        if (snapped.dx() != 0 && snapped.dy() != 0) {
            slanted << line;
            continue;
        }
        const QRect box(std::min(snapped.x1(), snapped.x2()) - width / 2,
                        std::min(snapped.y1(), snapped.y2()) - width / 2, std::abs(snapped.dx()) + width,
                        std::abs(snapped.dy()) + width);
        if (pen.style() == Qt::SolidLine) {
            painter.fillRect(box, colour);
            continue;
        }
        for (int along = 0; along < std::max(box.width(), box.height()); along += period) {
            const QRect piece = snapped.dy() == 0 ? QRect(box.left() + along, box.top(), dash, width)
                                                  : QRect(box.left(), box.top() + along, width, dash);
            if (const QRect inside = piece & box; !inside.isEmpty())
                painter.fillRect(inside, colour);
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(pen);
    painter.drawLines(slanted);
}

}  // namespace

QColor withAlpha(QColor colour, int alpha) {
    colour.setAlpha(alpha);
    return colour;
}

QColor inkOn(const QColor& fill) {
    return {qGray(fill.rgb()) > 125 ? kMarkEdge : kMarkPlain};
}

double markSize(const MapGeometry& geometry) {
    return std::round(std::clamp(8 + geometry.tileSize * 0.32, 9.0, 28.0));
}

void drawBadge(const MapCanvas& canvas, TilePos tile, double size, Sign sign) {
    if (isNearView(canvas, tile))
        drawSign(canvas.painter, takeBadgePlace(canvas, tile, size), size, sign);
}

void drawEnemyDisc(QPainter& painter, QPointF centre, double size, Direction facing, QRgb colour) {
    drawKeptMark(painter, centre, QSizeF(size, size) * 1.7, markKey(QStringLiteral("enemy"), facing, colour),
                 [&](QPainter& on) {
                     const double radius = size / 2;
                     QPainterPath shape;
                     shape.addEllipse(QPointF(), radius - 0.5, radius - 0.5);
                     if (facing != Direction::None) {
                         QPainterPath point;
                         point.addPolygon(QTransform()
                                              .rotate(-degreesOf(facing))
                                              .scale(radius, radius)
                                              .map(QPolygonF({{1.4, 0}, {0.5, 0.7}, {0.5, -0.7}, {1.4, 0}})));
                         shape += point;
                     }
                     on.strokePath(shape, QPen(QColor(kMarkEdge), 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
                     on.fillPath(shape, QColor(kMarkPlain));
                     on.setPen(Qt::NoPen);
                     on.setBrush(QColor(colour));
                     on.drawEllipse(QPointF(), radius - 1.3, radius - 1.3);
                 });
}

double landmarkSize(const MapGeometry& geometry) {
    return std::round(std::clamp(14 + geometry.tileSize * 0.4, 15.0, 30.0));
}

bool isNearView(const MapCanvas& canvas, TilePos tile) {
    return canvas.visible.grown(1 + static_cast<int>(32 / canvas.geometry.tileSize)).contains(tile);
}

void fillRects(QPainter& painter, const QList<QRectF>& rects, const QBrush& brush) {
    // Smoothed edges would show as seams between neighbours.
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(Qt::NoPen);
    painter.setBrush(brush);
    painter.drawRects(rects);
}

void drawPlate(QPainter& painter, QPointF centre, double height, const QString& text, const QColor& fill) {
    // Even sizes put the edges on whole pixels.
    const auto even = [](double length) { return 2 * std::round(length / 2); };
    const QSizeF size(even(height * std::max(1.0, 0.25 + 0.53 * static_cast<double>(text.size()))), even(height));
    drawKeptMark(painter, centre, size + QSizeF(2, 2), markKey("plate" + text, fill.rgba()), [&](QPainter& on) {
        const QRectF plate(-QPointF(size.width(), size.height()) / 2, size);
        on.setPen(QColor(kMarkEdge));
        on.setBrush(fill);
        on.drawRoundedRect(plate.adjusted(-0.5, -0.5, 0.5, 0.5), height / 4, height / 4);
        QFont font;
        font.setPixelSize(qRound(size.height() * 0.74));
        font.setBold(true);
        on.setFont(font);
        on.setPen(inkOn(fill));
        on.drawText(plate, Qt::AlignCenter | Qt::TextDontClip, text);
    });
}

void drawCaption(const MapCanvas& canvas, TilePos tile, const QString& text, const QColor& edge) {
    if (text.isEmpty())
        return;
    constexpr double kWidest = 260;
    constexpr double kPadding = 6;
    constexpr double kClearOfPointer = 18;
    QPainter& painter = canvas.painter;
    const QRectF view(QPointF(), QSizeF(painter.device()->width(), painter.device()->height()));
    const QRectF anchor = canvas.geometry.rectOf(tile);
    // With no pen, Qt measures nothing.
    painter.setPen(QColor(kMarkPlain));
    QRectF box = painter.boundingRect(QRectF(0, 0, kWidest, 0), Qt::TextWordWrap, text)
                     .adjusted(0, 0, 2 * kPadding + 1, 2 * kPadding);
    box.moveTopLeft((anchor.bottomRight() + QPointF(0, kClearOfPointer)).toPoint());
    box.moveRight(std::min(box.right(), view.right() - 2));
    box.moveLeft(std::max(box.left(), 2.0));
    if (box.bottom() > view.bottom())
        box.moveBottom(anchor.top() - kClearOfPointer);

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(edge, 1.5));
    painter.setBrush(withAlpha(QColor(kMarkEdge), 235));
    painter.drawRoundedRect(box, 4, 4);
    painter.setPen(QColor(kMarkPlain));
    painter.drawText(box.adjusted(kPadding, kPadding, -kPadding, 0), Qt::TextWordWrap, text);
}

void drawEdgedLines(QPainter& painter, const QList<QLineF>& lines, const QColor& colour, double width,
                    Qt::PenStyle style) {
    drawPlainLines(painter, lines, QPen(QColor(kMarkEdge), width + 2));
    drawPlainLines(painter, lines, QPen(colour, width, style));
}

void drawDoorState(QPainter& painter, QPointF centre, double size, Passage passage, bool open) {
    const QRectF plate(centre - QPointF(size, size) / 2, QSizeF(size, size));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QColor(open ? kMarkEdge : kMarkIdle));
    painter.setBrush(QColor(open ? kMarkCaution : kMarkEdge));
    painter.drawRoundedRect(plate, size / 5, size / 5);
    const QPointF along = (passage == Passage::EastWest ? QPointF(1, 0) : QPointF(0, 1)) * size;
    const QPointF across(along.y(), along.x());
    painter.setPen(QPen(QColor(open ? kMarkEdge : kMarkPlain), size / 6, Qt::SolidLine, Qt::FlatCap));
    if (open) {
        painter.drawLine(centre - across * 0.22 - along * 0.32, centre - across * 0.22 + along * 0.32);
        painter.drawLine(centre + across * 0.22 - along * 0.32, centre + across * 0.22 + along * 0.32);
    } else {
        painter.drawLine(centre - across * 0.36, centre + across * 0.36);
    }
}

void drawEdgedRing(QPainter& painter, QPointF centre, double radius, const QColor& colour, double width) {
    const double side = 2 * radius + width + 4;
    drawKeptMark(painter, centre, {side, side}, markKey(QStringLiteral("ring"), colour.rgba(), width * 16),
                 [&](QPainter& on) {
                     on.setPen(QPen(QColor(kMarkEdge), width + 2));
                     on.drawEllipse(QPointF(), radius, radius);
                     on.setPen(QPen(colour, width));
                     on.drawEllipse(QPointF(), radius, radius);
                 });
}

void drawArrowhead(QPainter& painter, QPointF centre, double size, Direction direction, const QColor& colour) {
    const double side = size * 1.2 + 3;
    drawKeptMark(painter, centre, {side, side}, markKey(QStringLiteral("arrow"), direction, colour.rgba()),
                 [&](QPainter& on) {
                     QTransform placing;
                     placing.rotate(-degreesOf(direction)).scale(size / 2, size / 2);
                     on.setPen(QColor(kMarkEdge));
                     on.setBrush(colour);
                     on.drawPolygon(placing.map(QPolygonF({{1, 0}, {-0.8, 0.85}, {-0.35, 0}, {-0.8, -0.85}})));
                 });
}

}  // namespace ww
