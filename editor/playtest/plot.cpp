#include "editor/playtest/plot.h"

#include "editor/workbench/text.h"
#include "tools/paint/marks.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace ww {

Plot::Plot(const QString& name) {
    setObjectName(name);
    setMinimumSize(150, 90);
}

void Plot::setChart(Chart chart) {
    constexpr int kTopStep = 50;
    m_chart = std::move(chart);
    m_points = 0;
    m_top = m_chart.leastTop;
    for (const Line& line : m_chart.lines) {
        m_points = std::max(m_points, static_cast<int>(line.values.size()));
        for (const double value : line.highs.empty() ? line.values : line.highs)
            m_top = std::max(m_top, qCeil(value / kTopStep) * kTopStep);
    }
    setAccessibleName(m_chart.title);
    setCursor(m_chart.hasDots && m_points > 0 ? Qt::PointingHandCursor : Qt::ArrowCursor);
    update();
}

QRectF Plot::area() const {
    const int line = fontMetrics().height();
    return QRectF(rect()).adjusted(fontMetrics().horizontalAdvance(QString::number(m_top)) + 10, line * 1.6, -line,
                                   -line - 4);
}

QPointF Plot::placeOf(int point, double value) const {
    const double across = m_chart.hasDots ? (point + 0.5) / m_points : point / std::max(1.0, m_points - 1.0);
    return {area().left() + area().width() * across, area().bottom() - area().height() * value / m_top};
}

int Plot::pointAt(double x) const {
    return std::clamp(qFloor((x - area().left()) / area().width() * m_points), 0, m_points - 1);
}

bool Plot::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip || m_points == 0)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const int point = pointAt(help->pos().x());
    QStringList lines{m_chart.labelOf(point)};
    for (const Line& line : m_chart.lines) {
        if (point < std::ssize(line.values))
            lines << tr("%1: %2").arg(line.name).arg(line.values[point]);
    }
    QToolTip::showText(help->globalPos(), plainTooltip(lines.join('\n')), this);
    return true;
}

void Plot::mousePressEvent(QMouseEvent* event) {
    if (m_chart.hasDots && m_points > 0 && event->button() == Qt::LeftButton)
        emit pointClicked(pointAt(event->position().x()));
}

void Plot::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    paintAxes(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Line& line : m_chart.lines)
        paintLine(painter, line);
}

void Plot::paintAxes(QPainter& painter) const {
    const QFontMetrics metrics = fontMetrics();
    const QRectF box = area();
    const QColor ink = palette().color(QPalette::Text);
    painter.setPen(ink);
    painter.drawText(QPointF(6, metrics.ascent() + 2), m_chart.title);
    double keyLeft = 6 + metrics.horizontalAdvance(m_chart.title) + 12;
    for (const Line& line : m_chart.lines.size() > 1 ? m_chart.lines : std::vector<Line>()) {
        const double middle = 2 + metrics.height() / 2.0;
        painter.setPen(QPen(line.colour, 2, line.isDashed ? Qt::DotLine : Qt::SolidLine));
        painter.drawLine(QLineF(keyLeft, middle, keyLeft + 14, middle));
        painter.setPen(withAlpha(ink, 180));
        painter.drawText(QPointF(keyLeft + 18, metrics.ascent() + 2), line.name);
        keyLeft += 28 + metrics.horizontalAdvance(line.name);
    }
    for (const int value : {0, m_top / 2, m_top}) {
        const double y = box.bottom() - box.height() * value / m_top;
        painter.setPen(withAlpha(ink, 45));
        painter.drawLine(QLineF(box.left(), y, box.right(), y));
        painter.setPen(withAlpha(ink, 180));
        painter.drawText(QRectF(0, y - 20, box.left() - 5, 40), Qt::AlignRight | Qt::AlignVCenter,
                         QString::number(value));
    }
    if (m_points == 0)
        return;
    // Steps that suit seconds, which is what the points are when they are many.
    const int fitting =
        std::max(1, qFloor(box.width() / (metrics.horizontalAdvance(m_chart.labelOf(m_points - 1)) + 12)));
    int step = 1;
    for (const int round : {1, 2, 5, 10, 30, 60, 120, 300, 600, 1800, 3600}) {
        if (m_points > step * fitting)
            step = round;
    }
    for (int point = 0; point < m_points; point += step)
        painter.drawText(QRectF(placeOf(point, 0) + QPointF(-50, 2), QSizeF(100, metrics.height())), Qt::AlignCenter,
                         m_chart.labelOf(point));
}

void Plot::paintLine(QPainter& painter, const Line& line) const {
    const auto pointsOf = [this](const std::vector<double>& values) {
        QPolygonF points;
        for (const double value : values)
            points << placeOf(static_cast<int>(points.size()), value);
        return points;
    };
    QPolygonF band = pointsOf(line.lows);
    std::ranges::reverse(band);
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(line.colour, 60));
    painter.drawPolygon(pointsOf(line.highs) + band);
    painter.setPen(QPen(line.colour, 2, line.isDashed ? Qt::DotLine : Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
    painter.drawPolyline(pointsOf(line.values));
    painter.setPen(Qt::NoPen);
    painter.setBrush(line.colour);
    for (const QPointF point : m_chart.hasDots && !line.isDashed ? pointsOf(line.values) : QPolygonF())
        painter.drawEllipse(point, 3.5, 3.5);
}

}  // namespace ww
