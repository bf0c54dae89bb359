#pragma once

#include "editor/problems/live_check.h"

#include <QScrollArea>

class QProgressBar;
class QTableWidget;

namespace ww {

/// Meters of what the current map uses of the target's limits, and a table of what it holds on each skill.
class BudgetsPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit BudgetsPanel(LiveCheck& check);

private:
    void refresh();
    void fillTable();

    LiveCheck& m_check;
    QProgressBar* m_doors;
    QProgressBar* m_statics;
    QProgressBar* m_actors;
    QTableWidget* m_table;
};

}  // namespace ww
