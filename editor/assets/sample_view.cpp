#include "editor/assets/sample_view.h"

#include <QMouseEvent>
#include <QPainter>

namespace ww {

SampleView::SampleView(std::function<void()> selected) : m_selected(std::move(selected)) {
    setMinimumHeight(100);
    setCursor(Qt::IBeamCursor);
    setAccessibleName(tr("Samples"));
}

void SampleView::setSamples(Bytes samples) {
    const bool keepsLength = samples.size() == m_samples.size();
    m_samples = std::move(samples);
    select(keepsLength ? m_selection : SampleRange());
}

void SampleView::select(SampleRange range) {
    m_selection = {std::min(range.first, m_samples.size()),
                   std::min(std::max(range.first, range.end), m_samples.size())};
    update();
    m_selected();
}

std::size_t SampleView::sampleAt(double x) const {
    return static_cast<std::size_t>(std::clamp(x / width(), 0.0, 1.0) * static_cast<double>(m_samples.size()));
}

void SampleView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.fillRect(0, height() / 2, width(), 1, palette().mid());
    QColor shade = palette().highlight().color();
    shade.setAlpha(70);
    const auto rowOf = [this](int sample) { return 4 + (255 - sample) * (height() - 9) / 255; };
    for (int x = 0; x < width() && !m_samples.empty(); ++x) {
        const std::size_t first = sampleAt(x);
        const std::size_t end = std::min(sampleAt(x + 1) + 1, m_samples.size());
        const auto [lowest, highest] = std::ranges::minmax(ByteView(m_samples).subspan(first, end - first));
        const bool isSelected = first >= m_selection.first && first < m_selection.end;
        if (isSelected)
            painter.fillRect(x, 0, 1, height(), shade);
        painter.fillRect(x, rowOf(highest), 1, rowOf(lowest) - rowOf(highest) + 1,
                         isSelected ? palette().text() : palette().highlight());
    }
}

void SampleView::mousePressEvent(QMouseEvent* event) {
    m_anchor = sampleAt(event->position().x());
    select({});
}

void SampleView::mouseMoveEvent(QMouseEvent* event) {
    const std::size_t here = sampleAt(event->position().x());
    select({std::min(m_anchor, here), std::max(m_anchor, here)});
}

}  // namespace ww
