#pragma once

#include "tools/assets/song_import.h"

#include <QWidget>

#include <functional>

class QCheckBox;
class QListWidget;
class QPushButton;
class QSpinBox;
class QTreeWidget;

namespace ww {

class NoteRoll;
class SizeMeter;

/// What became of a MIDI file or a capture, and the choices that change that.
class SongPanel : public QWidget {
public:
    explicit SongPanel(std::function<void()> changed);

    /// Always of the same file.
    void showSong(const ImportedSong& song);
    [[nodiscard]] Arranging arranging() const;

private:
    void listParts(const ImportedSong& song);

    std::function<void()> m_changed;
    QTreeWidget* m_parts;
    QListWidget* m_lost;
    NoteRoll* m_roll;
    SizeMeter* m_meter;
    QCheckBox* m_skipRest;
    QSpinBox* m_seconds;
    QPushButton* m_cutToFit;
    int m_fittingSeconds = 0;
};

}  // namespace ww
