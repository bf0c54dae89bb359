#include "editor/assets/pitch_editor.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace ww {

PitchEditor::PitchEditor(std::function<void()> drawn) : m_drawn(std::move(drawn)) {
    setMinimumHeight(140);
    setCursor(Qt::CrossCursor);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setAccessibleName(tr("Pitch curve"));
}

void PitchEditor::setCurve(Shelf shelf, PitchCurve curve) {
    m_shelf = shelf;
    m_curve = std::move(curve);
    update();
}

QRect PitchEditor::chart() const {
    return rect().adjusted(fontMetrics().horizontalAdvance("00000 Hz") + 8, 12, -8, -12);
}

void PitchEditor::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    const QRectF room = chart();
    const auto yOf = [&](double height) { return room.bottom() - height * room.height(); };
    painter.setPen(palette().placeholderText().color());
    for (const double height : {0.0, 0.25, 0.5, 0.75, 1.0}) {
        painter.fillRect(QRectF(room.left(), yOf(height), room.width(), 1), QColor(128, 128, 128, 60));
        painter.drawText(
            QRectF(0, yOf(height) - 12, room.left() - 6, 24), Qt::AlignRight | Qt::AlignVCenter,
            tr("%1 Hz").arg(std::lround(hertzOfStep(m_shelf, stepAtHeight(m_shelf, height), m_curve.octave))));
    }
    QColor shade = palette().highlight().color();
    shade.setAlpha(60);
    const auto xOf = [&](std::size_t step) {
        return std::round(room.left() +
                          room.width() * static_cast<double>(step) / static_cast<double>(m_curve.steps.size()));
    };
    for (std::size_t step = 0; step < m_curve.steps.size(); ++step) {
        if (m_curve.steps[step] == 0)
            continue;
        const double top = yOf(heightOfStep(m_shelf, m_curve.steps[step]));
        const double width = xOf(step + 1) - xOf(step);
        painter.fillRect(QRectF(xOf(step), top, width, room.bottom() - top), shade);
        painter.fillRect(QRectF(xOf(step), top - 1, std::max(width, 1.0), 3), palette().highlight());
    }
}

void PitchEditor::mousePressEvent(QMouseEvent* event) {
    m_pen = event->position();
    mouseMoveEvent(event);
}

void PitchEditor::mouseMoveEvent(QMouseEvent* event) {
    if (!m_pen || m_curve.steps.empty())
        return;
    const QRectF room = chart();
    const int count = static_cast<int>(m_curve.steps.size());
    const auto stepAt = [&](QPointF point) {
        return std::clamp(static_cast<int>((point.x() - room.left()) / room.width() * count), 0, count - 1);
    };
    const QPointF to = event->position();
    const QPointF from = *std::exchange(m_pen, to);
    const int first = stepAt(from);
    const int last = stepAt(to);
    for (int step = std::min(first, last); step <= std::max(first, last); ++step) {
        const double y =
            first == last ? to.y() : std::lerp(from.y(), to.y(), static_cast<double>(step - first) / (last - first));
        m_curve.steps[step] =
            event->buttons().testFlag(Qt::RightButton) ? 0 : stepAtHeight(m_shelf, (room.bottom() - y) / room.height());
    }
    update();
}

void PitchEditor::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (std::exchange(m_pen, std::nullopt))
        m_drawn();
}

}  // namespace ww
