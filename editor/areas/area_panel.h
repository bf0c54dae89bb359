#pragma once

#include <QWidget>

class QLabel;
class QTreeWidget;

namespace ww {

class AreaFocus;
class Workbench;

/// Lists every area with its tiles, doors and enemies. Selecting one highlights it; a double click paints with it.
class AreaPanel : public QWidget {
    Q_OBJECT

public:
    AreaPanel(Workbench& workbench, AreaFocus& focus, QAction* assignCodes);

private:
    void refresh();
    void showSelection();
    void takeSelection();
    void paintWith(int area);

    Workbench& m_workbench;
    AreaFocus& m_focus;
    QTreeWidget* m_list;
    QLabel* m_totals;
};

}  // namespace ww
