#include "editor/problems/problems.h"

#include "editor/problems/budgets_panel.h"
#include "editor/problems/limits_dialog.h"
#include "editor/problems/problem_overlays.h"
#include "editor/problems/problems_panel.h"
#include "editor/workbench/workbench.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QStatusBar>
#include <QToolButton>

namespace ww {
namespace {

CheckToggles addCheckOverlays(Workbench& workbench, LiveCheck& check) {
    const auto add = [&](const std::shared_ptr<CheckOverlay>& overlay, bool byDefault, ActionSpec spec) {
        spec.menu = "View/&Overlays";
        spec.group = 60;
        workbench.mapView().addOverlay(overlay);
        return workbench.actions().addSetting(spec, byDefault, [&workbench, overlay](bool shown) {
            overlay->setShown(shown);
            workbench.mapView().redraw();
        });
    };
    QAction* heat =
        add(std::make_shared<SpriteHeatOverlay>(check), false,
            {.id = "overlay.sprites",
             .text = QObject::tr("Sprites in &View"),
             .icon = "thermometer-half",
             .help = QObject::tr(
                 "Colour each tile by the most sprites in one view from it: blue for few, red past the limit.")});
    QAction* reach =
        add(std::make_shared<ReachOverlay>(check), false,
            {.id = "overlay.reach",
             .text = QObject::tr("&Reachable Region"),
             .icon = "signpost-split",
             .help = QObject::tr("Outline where the player can get to, and hatch the floor where he cannot.")});
    QAction* markers = add(std::make_shared<MarkerOverlay>(check), true,
                           {.id = "overlay.problems",
                            .text = QObject::tr("Pro&blem Markers"),
                            .icon = "exclamation-triangle",
                            .help = QObject::tr("Mark the tile of each error and warning.")});

    check.setSpriteLoadWanted(heat->isChecked());
    QObject::connect(heat, &QAction::toggled, &check, &LiveCheck::setSpriteLoadWanted);
    for (const auto changed : {&LiveCheck::reportChanged, &LiveCheck::selectionChanged})
        QObject::connect(&check, changed, &workbench.mapView(), &MapView::redraw);
    return {markers, reach, heat};
}

void addProblemCount(Workbench& workbench, LiveCheck& check, Panel& panel) {
    auto* count = new QToolButton;
    count->setObjectName("problemCount");
    count->setAutoRaise(true);
    count->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    count->setToolTip(QObject::tr("Show or hide the problems of this map."));
    count->setFixedHeight(count->fontMetrics().height() + 6);
    workbench.window().statusBar()->addPermanentWidget(count);
    QObject::connect(count, &QToolButton::clicked, &check, [&panel] {
        if (panel.isInView())
            panel.dock().close();
        else
            panel.show();
    });
    QObject::connect(&check, &LiveCheck::reportChanged, count, [count, &check] {
        const MapReport& report = check.report();
        count->setText(check.shownSkill().access ? summaryOf(report) : QObject::tr("Checking…"));
        count->setIcon(report.count(Severity::Error) > 0     ? iconOf(Severity::Error)
                       : report.count(Severity::Warning) > 0 ? iconOf(Severity::Warning)
                                                             : themedIcon("check-circle"));
    });
}

}  // namespace

CheckToggles installProblems(Workbench& workbench) {
    auto* check = new LiveCheck(workbench);
    QAction* next = workbench.actions().add({.id = "problems.next",
                                             .text = QObject::tr("Next Pro&blem"),
                                             .menu = "Map",
                                             .group = 60,
                                             .shortcut = "Ctrl+J",
                                             .help = QObject::tr("Go to the next problem of this map.")},
                                            [] {});
    QAction* fixSafe = workbench.actions().add(
        {.id = "problems.fixSafe",
         .text = QObject::tr("Apply A&ll Safe Fixes"),
         .menu = "Map",
         .group = 60,
         .icon = "wrench",
         .help = QObject::tr("Mend, in one step, the problems of this map that have only one sensible fix.")},
        [check] { check->applySafeFixes(); });
    QAction* limits =
        workbench.actions().add({.id = "problems.limits",
                                 .text = QObject::tr("Mod's Own Li&mits…"),
                                 .menu = "File",
                                 .group = 15,
                                 .icon = "speedometer2",
                                 .help = QObject::tr("Tell the checker how much the mod's own executable can hold.")},
                                [&workbench] { askForLimits(workbench); });
    const auto problems = workbench.panels().add(
        {.id = "problems",
         .title = QObject::tr("Problems"),
         .icon = "exclamation-triangle",
         .place = PanelPlace::Bottom,
         .shortcut = "Ctrl+Shift+M"},
        [&workbench, check, fixSafe, limits] { return new ProblemsPanel(workbench, *check, {fixSafe, limits}); });
    QObject::connect(next, &QAction::triggered, check, [problems] { problems.shown().goToNext(); });
    workbench.panels().add({.id = "budgets",
                            .title = QObject::tr("Budgets"),
                            .icon = "speedometer2",
                            .place = PanelPlace::LeftBottom,
                            .open = true},
                           [check] { return new BudgetsPanel(*check); });
    addProblemCount(workbench, *check, *problems.panel);
    return addCheckOverlays(workbench, *check);
}

}  // namespace ww
