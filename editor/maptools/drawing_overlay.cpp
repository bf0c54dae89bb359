#include "editor/maptools/drawing_overlay.h"

#include "editor/maptools/previews.h"
#include "tools/paint/marks.h"

#include <QPainter>

namespace ww {
namespace {

constexpr int kSmallestLabelledTile = 16;

/// A tile's tint and number, drawn once for each code in view.
QImage codeLabel(const MapCanvas& canvas, Code code, bool isTinted) {
    constexpr int kHueStep = 47;
    const double ratio = canvas.painter.device()->devicePixelRatioF();
    const double size = canvas.geometry.tileSize;
    QImage label(QSize(1, 1) * std::max(qRound(size * ratio), 1), QImage::Format_ARGB32_Premultiplied);
    label.setDevicePixelRatio(ratio);
    label.fill(isTinted ? QColor::fromHsv(code * kHueStep % 360, 220, 150, 170) : Qt::transparent);
    if (size >= kSmallestLabelledTile) {
        const QString text = QString::number(code);
        QPainter painter(&label);
        QFont font = canvas.painter.font();
        font.setPixelSize(qRound(std::min(size * 1.25 / std::max<int>(text.size(), 3), 16.0)));
        painter.setFont(font);
        const QRectF tile(0, 0, size, size);
        painter.fillRect(painter.boundingRect(tile, Qt::AlignCenter, text).adjusted(-1, 0, 1, 0), QColor(20, 20, 20));
        painter.setPen(Qt::white);
        painter.drawText(tile, Qt::AlignCenter, text);
    }
    return label;
}

void paintPlaneCodes(const MapCanvas& canvas, const Brush& brush) {
    const Plane plane = brush.plane;
    std::map<Code, QImage> labels;
    for (const TilePos pos : canvas.visible) {
        const Code code = codeIn(canvas.map.at(plane, pos), brush.part);
        if (code == 0 && !brush.paintsCodesOf(Plane::Walls))
            continue;
        if (!labels.contains(code))
            labels[code] = codeLabel(canvas, code, plane > Plane::Objects && !brush.paintsFlats());
        const bool wouldHideObject = plane == Plane::Walls && canvas.map.at(Plane::Objects, pos) != 0;
        const QPointF lift(0, wouldHideObject ? std::round(canvas.geometry.tileSize / 3) : 0);
        canvas.painter.drawImage(canvas.geometry.rectOf(pos).topLeft() - lift, labels[code]);
    }
}

}  // namespace

void DrawingOverlay::paint(const MapCanvas& canvas) {
    const Brush& brush = m_drawing.brush(Qt::LeftButton);
    const bool hasPictures =
        brush.paintsCodesOf(Plane::Walls) || brush.paintsCodesOf(Plane::Objects) || brush.paintsFlats();
    if ((!hasPictures || m_options.assistance() == Assistance::Raw) &&
        static_cast<int>(brush.plane) < canvas.map.planeCount())
        paintPlaneCodes(canvas, brush);
    paintOutline(canvas, m_drawing.selection(), QColor(kMarkChosen), QColor(70, 160, 255, 70));
}

}  // namespace ww
