#include "editor/assets/note_roll.h"

#include <QPainter>

namespace ww {

void NoteRoll::setNotes(std::vector<SongNote> notes, double seconds) {
    m_notes = std::move(notes);
    m_seconds = seconds;
    update();
}

void NoteRoll::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    if (m_notes.empty())
        return;
    const auto [lowest, highest] = std::ranges::minmax(m_notes, {}, &SongNote::key);
    const QRectF room = rect().adjusted(8, 6, -8, -8 - fontMetrics().height());
    const double row = room.height() / std::max(highest.key - lowest.key + 1, 24);
    const double scale = room.width() / m_seconds;

    using enum SongNote::Fate;
    struct Look {
        SongNote::Fate fate;
        QColor colour;
        QString label;
        double leastSide;
    };
    int legendX = 8;
    for (const auto& [fate, colour, label, leastSide] : {Look{Muted, QColor(128, 128, 128, 80), tr("Muted"), 1},
                                                         Look{Played, palette().highlight().color(), tr("Played"), 1},
                                                         Look{CutShort, QColor(230, 160, 0), tr("Cut short"), 2},
                                                         Look{Dropped, QColor(230, 50, 45), tr("Dropped"), 3}}) {
        for (const SongNote& note : m_notes) {
            if (note.fate == fate)
                painter.fillRect(
                    QRectF(room.left() + note.start * scale, room.bottom() - (note.key - lowest.key + 1) * row,
                           std::max((note.end - note.start) * scale - 1, leastSide), std::max(row, leastSide)),
                    colour);
        }
        const int baseline = height() - 3 - fontMetrics().descent();
        painter.fillRect(legendX, baseline - 8, 8, 8, colour);
        painter.setPen(palette().placeholderText().color());
        painter.drawText(legendX + 12, baseline, label);
        legendX += 28 + fontMetrics().horizontalAdvance(label);
    }
}

}  // namespace ww
