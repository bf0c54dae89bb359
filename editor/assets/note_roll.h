#pragma once

#include "engine/music/performance.h"

#include <QWidget>

namespace ww {

/// A song's notes by time and pitch, with those that lost their voices picked out.
class NoteRoll : public QWidget {
public:
    NoteRoll() { setMinimumHeight(110); }

    void setNotes(std::vector<SongNote> notes, double seconds);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<SongNote> m_notes;
    double m_seconds = 0;
};

}  // namespace ww
