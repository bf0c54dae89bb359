#include "tools/paint/legend.h"

namespace ww {
namespace {

constexpr int kLegendMargin = 7;
constexpr int kLegendGap = 3;

struct LegendMetrics {
    explicit LegendMetrics(const QFont& font)
        : titleFont(font), rowHeight(QFontMetrics(font).height() + 2), sampleWidth(rowHeight * 2) {
        titleFont.setBold(true);
    }

    QFont titleFont;
    int rowHeight;
    int sampleWidth;
};

}  // namespace

LegendEntry signEntry(QString text, Sign sign) {
    return {std::move(text),
            [sign](QPainter& painter, const QRectF& box) { drawSign(painter, box.center(), box.height(), sign); }};
}

LegendEntry signPairEntry(QString text, Sign left, Sign right) {
    return {std::move(text), [left, right](QPainter& painter, const QRectF& box) {
                drawSign(painter, box.center() - QPointF(box.width() / 4, 0), box.height(), left);
                drawSign(painter, box.center() + QPointF(box.width() / 4, 0), box.height(), right);
            }};
}

QSize sizeOfLegends(const std::vector<Legend>& legends, const QFont& font) {
    const LegendMetrics metrics(font);
    int width = 0;
    int height = -kLegendGap;
    for (const Legend& legend : legends) {
        width = std::max(width, QFontMetrics(metrics.titleFont).horizontalAdvance(legend.title));
        for (const LegendEntry& entry : legend.entries)
            width =
                std::max(width, metrics.sampleWidth + kLegendMargin + QFontMetrics(font).horizontalAdvance(entry.text));
        height += metrics.rowHeight * static_cast<int>(legend.entries.size() + 1) + kLegendGap;
    }
    return {width + 2 * kLegendMargin, height + 2 * kLegendMargin};
}

void paintLegends(QPainter& painter, QPoint corner, const std::vector<Legend>& legends, const QFont& font,
                  int leastWidth) {
    const LegendMetrics metrics(font);
    const QRect panel(corner, sizeOfLegends(legends, font).expandedTo({leastWidth, 0}));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QColor(0x5a606b));
    painter.setBrush(QColor(0x30343c));
    painter.drawRoundedRect(QRectF(panel).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);

    QRect row(corner + QPoint(kLegendMargin, kLegendMargin), QSize(panel.width() - kLegendMargin, metrics.rowHeight));
    for (const Legend& legend : legends) {
        painter.setPen(QColor(kMarkPlain));
        painter.setFont(metrics.titleFont);
        painter.drawText(row, Qt::AlignVCenter, legend.title);
        painter.setFont(font);
        painter.setPen(QColor(0xdfe3e8));
        for (const LegendEntry& entry : legend.entries) {
            row.translate(0, metrics.rowHeight);
            painter.drawText(row.adjusted(metrics.sampleWidth + kLegendMargin, 0, 0, 0), Qt::AlignVCenter, entry.text);
            painter.save();
            entry.drawSample(painter, QRectF(row.left(), row.top() + 2, metrics.sampleWidth, row.height() - 4));
            painter.restore();
        }
        row.translate(0, metrics.rowHeight + kLegendGap);
    }
    painter.restore();
}

}  // namespace ww
