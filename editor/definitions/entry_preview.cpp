#include "editor/definitions/entry_preview.h"

#include <QPainter>

namespace ww {
namespace {

constexpr int kPreviewSide = 216;

}  // namespace

EntryPreview::EntryPreview() {
    setAccessibleName(tr("Preview"));
    setMinimumWidth(kPreviewSide);
    setFixedHeight(kPreviewSide + fontMetrics().height() + 6);
    m_clock.setSingleShot(true);
    m_clock.setTimerType(Qt::PreciseTimer);
    connect(&m_clock, &QTimer::timeout, this, [this] { showFrame((m_shown + 1) % m_frames.size()); });
}

void EntryPreview::setFrames(std::vector<PreviewFrame> frames) {
    if (frames == m_frames)
        return;
    m_frames = std::move(frames);
    showFrame(0);
}

void EntryPreview::showFrame(std::size_t frame) {
    m_shown = frame;
    m_clock.stop();
    if (m_frames.size() > 1 && isVisible())
        m_clock.start(m_frames[frame].tics * 1000 / kTicsPerSecond);
    update();
}

void EntryPreview::showEvent(QShowEvent* /*event*/) {
    showFrame(0);
}

void EntryPreview::hideEvent(QHideEvent* /*event*/) {
    m_clock.stop();
}

void EntryPreview::paintEvent(QPaintEvent* /*event*/) {
    const PreviewFrame frame = shownFrame();
    QPainter painter(this);
    const QRect stage(0, 0, width(), kPreviewSide);
    painter.fillRect(stage, QColor(112, 112, 112));
    if (const int size = frame.image.width(); size > 0) {
        // By whole steps where it can, which keeps pixels square.
        const int side = size <= kPreviewSide ? kPreviewSide / size * size : kPreviewSide;
        painter.drawImage(QRect((width() - side) / 2, (kPreviewSide - side) / 2, side, side), frame.image);
    }
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(rect().adjusted(0, kPreviewSide, 0, 0), Qt::AlignCenter,
                     fontMetrics().elidedText(frame.caption, Qt::ElideRight, width()));
}

}  // namespace ww
