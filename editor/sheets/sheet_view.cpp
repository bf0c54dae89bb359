#include "editor/sheets/sheet_view.h"

#include "editor/assets/asset_pictures.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace ww {

SheetView::SheetView(const Sheet& sheet, std::function<void(int)> clicked)
    : m_sheet(sheet),
      m_clicked(std::move(clicked)),
      m_picture(sheet.picture().width, sheet.picture().height, QImage::Format_ARGB32) {
    auto* out = reinterpret_cast<QRgb*>(m_picture.bits());
    for (const auto [colour, alpha] : sheet.picture().pixels)
        *out++ = qRgba(colour.red, colour.green, colour.blue, alpha);
    setAccessibleName(tr("Sheet"));
    setMinimumSize(360, 300);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void SheetView::showCells(std::set<int> used, std::optional<int> marked) {
    m_used = std::move(used);
    m_marked = marked;
    update();
}

QRectF SheetView::boxOf(const TileRect& part) const {
    const double most = std::min((width() - 8.0) / m_picture.width(), (height() - 8.0) / m_picture.height());
    const double scale = most >= 1 ? std::floor(most) : most;
    const QPointF origin(std::round((width() - m_picture.width() * scale) / 2),
                         std::round((height() - m_picture.height() * scale) / 2));
    return {origin + QPointF(part.first.x, part.first.y) * scale, QSizeF(part.width(), part.height()) * scale};
}

void SheetView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    const QRectF whole = boxOf({{0, 0}, {m_picture.width() - 1, m_picture.height() - 1}});
    painter.fillRect(whole, chequerboard());
    painter.setRenderHint(QPainter::SmoothPixmapTransform, whole.width() < m_picture.width());
    painter.drawImage(whole, m_picture);
    QFont small = font();
    small.setPixelSize(10);
    painter.setFont(small);
    for (int cell = 0; cell < std::ssize(m_sheet.cells()); ++cell) {
        const QRectF box = boxOf(m_sheet.cells()[cell]).adjusted(0, 0, -1, -1);
        if (!m_used.contains(cell))
            painter.fillRect(box, QColor(0, 0, 0, 130));
        painter.setPen(cell == m_marked ? QPen(QColor(255, 210, 0), 3) : QPen(QColor(255, 255, 255, 150)));
        painter.drawRect(box);
        const QString number = QString::number(cell + 1);
        const QRectF label(box.topLeft(), QSizeF(painter.fontMetrics().horizontalAdvance(number) + 4, 11));
        painter.fillRect(label, QColor(0, 0, 0, 170));
        painter.setPen(Qt::white);
        painter.drawText(label, Qt::AlignCenter, number);
    }
}

void SheetView::mousePressEvent(QMouseEvent* event) {
    const auto isUnder = [&](const TileRect& cell) { return boxOf(cell).contains(event->position()); };
    if (const auto found = std::ranges::find_if(m_sheet.cells(), isUnder); found != m_sheet.cells().end())
        m_clicked(static_cast<int>(found - m_sheet.cells().begin()));
}

}  // namespace ww
