#pragma once

#include "tools/analysis/sound_over_time.h"

#include <QWidget>

class QLabel;
class QListWidget;

namespace ww {

class AreaFocus;
class Workbench;

/// Says in words who hears the previewed shot, and why each enemy wakes or does not. For a pinned shot it
/// shows when in the level each would hear it, and once that is played out, when each arrives.
class SoundPanel : public QWidget {
    Q_OBJECT

public:
    SoundPanel(Workbench& workbench, AreaFocus& focus, const std::function<void(int)>& showMoment);

private:
    void refresh();
    void studyOverTime();
    void addRow(const QIcon& icon, std::size_t enemy, const std::string& text);

    Workbench& m_workbench;
    std::optional<Shot> m_studied;
    std::vector<std::vector<TicSpan>> m_spans;  ///< For each enemy. Empty until the shot has been studied.
    AreaFocus& m_focus;
    QLabel* m_summary;
    QListWidget* m_enemies;
};

}  // namespace ww
