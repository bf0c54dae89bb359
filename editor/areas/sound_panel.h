#pragma once

#include <QWidget>

class QLabel;
class QListWidget;

namespace ww {

class AreaFocus;
class Workbench;

/// Says in words who hears the previewed shot, and why each enemy wakes or does not.
class SoundPanel : public QWidget {
    Q_OBJECT

public:
    SoundPanel(Workbench& workbench, AreaFocus& focus);

private:
    void refresh();

    AreaFocus& m_focus;
    QLabel* m_summary;
    QListWidget* m_enemies;
};

}  // namespace ww
