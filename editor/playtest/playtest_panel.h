#pragma once

#include "editor/playtest/playtests.h"

#include <QPointer>
#include <QTimer>
#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QProgressBar;
class QPushButton;
class QSpinBox;
class QTabWidget;
class QTreeWidget;

namespace ww {

class HeatView;
class Plot;

/// Chooses and starts play-tests, and shows the current map's. Its heat map is on the map while the panel is in view.
class PlaytestPanel : public QWidget {
    Q_OBJECT

public:
    PlaytestPanel(Workbench& workbench, Playtests& tests);

    void runTest();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    [[nodiscard]] QLayout* buildControls();
    [[nodiscard]] QLayout* buildStatusRow();
    [[nodiscard]] QWidget* buildTabs();
    void showResults();
    void showHeat();
    void showProgress();
    [[nodiscard]] QString describeResults() const;

    Workbench& m_workbench;
    Playtests& m_tests;
    QPointer<HeatView> m_heatView;  ///< The workbench deletes it first.
    QTimer m_progressTimer;
    QTimer m_editTimer;

    QComboBox* m_player = nullptr;
    QComboBox* m_style = nullptr;
    QComboBox* m_scope = nullptr;
    QSpinBox* m_runs = nullptr;
    QPushButton* m_run = nullptr;
    QCheckBox* m_followsEdits = nullptr;
    QComboBox* m_heat = nullptr;
    QCheckBox* m_showsChange = nullptr;
    QLabel* m_status = nullptr;
    QProgressBar* m_progress = nullptr;

    QTreeWidget* m_figures = nullptr;
    QTabWidget* m_tabs = nullptr;
    QTreeWidget* m_runList = nullptr;
    QTreeWidget* m_enemies = nullptr;
    QTreeWidget* m_untaken = nullptr;
    Plot* m_health = nullptr;
    Plot* m_ammunition = nullptr;
    Plot* m_difficulty = nullptr;
    Plot* m_equipment = nullptr;
};

}  // namespace ww
