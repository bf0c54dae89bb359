#pragma once

#include "editor/problems/live_check.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QMenu;
class QTreeWidget;
class QTreeWidgetItem;

namespace ww {

/// The findings on the current map. A click goes to one, and a click in its Fix column mends it.
class ProblemsPanel : public QWidget {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Where, Message, FixLabel, RuleId };

    /// `commands` end its context menu.
    ProblemsPanel(Workbench& workbench, LiveCheck& check, QList<QAction*> commands);

    /// Selects the next finding, or the first after the last.
    void goToNext();

private:
    void buildList();
    [[nodiscard]] QLayout* buildControls();
    void refresh();
    void fillList();
    void fillMenu(QMenu& menu);
    void choose(const QTreeWidgetItem* item);
    [[nodiscard]] const Finding* findingOf(const QTreeWidgetItem* item) const;

    Workbench& m_workbench;
    LiveCheck& m_check;
    QList<QAction*> m_commands;
    std::vector<Finding> m_listed;
    std::size_t m_unlisted = 0;
    QTreeWidget* m_list;
    QLabel* m_summary;
    QComboBox* m_targets;
    QCheckBox* m_showNotes;
    QCheckBox* m_showSilenced;
};

/// Such as "2 errors, 1 warning", or "No problems".
[[nodiscard]] QString summaryOf(const MapReport& report);
[[nodiscard]] QIcon iconOf(Severity severity);

}  // namespace ww
