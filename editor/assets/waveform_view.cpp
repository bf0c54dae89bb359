#include "editor/assets/waveform_view.h"

#include "editor/assets/asset_pictures.h"

#include <QPainter>

namespace ww {

void WaveformView::setPeaks(std::vector<float> peaks, double seconds, const QString& message) {
    m_peaks = std::move(peaks);
    m_seconds = seconds;
    m_message = message;
    update();
}

void WaveformView::setPlayhead(std::optional<double> seconds) {
    m_playhead = seconds;
    update();
}

void WaveformView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.setPen(palette().placeholderText().color());
    const QRectF room = rect().adjusted(8, 8, -8, -8);
    if (m_peaks.empty()) {
        painter.drawText(room, Qt::AlignCenter, m_message);
    } else {
        // The mix leaves headroom, which would only make the picture small.
        std::vector<float> levels = m_peaks;
        const float loudest = std::max(std::ranges::max(levels), 0.05F);
        for (float& level : levels)
            level /= loudest;
        paintLevels(painter, room.adjusted(0, 0, 0, -fontMetrics().height()), levels, true,
                    palette().highlight().color());
        painter.drawText(room, Qt::AlignBottom | Qt::AlignLeft, "0");
        painter.drawText(room, Qt::AlignBottom | Qt::AlignRight, tr("%1 s").arg(m_seconds, 0, 'f', 2));
    }
    if (m_playhead && m_seconds > 0)
        painter.fillRect(QRectF(room.left() + room.width() * *m_playhead / m_seconds, 0, 2, height()),
                         palette().text());
}

}  // namespace ww
