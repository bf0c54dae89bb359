#include "editor/patrols/patrols.h"

#include "editor/overlays/map_survey.h"
#include "editor/patrols/patrol_commands.h"
#include "editor/patrols/patrol_tool.h"
#include "editor/patrols/route_watch.h"
#include "editor/patrols/timeline_panel.h"
#include "editor/workbench/workbench.h"
#include "tools/paint/function_overlay.h"

#include <QDockWidget>

namespace ww {

Patrols installPatrols(Workbench& workbench, MapSurvey& survey) {
    const auto timeline = workbench.panels().add(
        {.id = "patrols", .title = QObject::tr("Patrol Timeline"), .icon = "stopwatch", .place = PanelPlace::Bottom},
        [&workbench, &survey] { return new TimelinePanel(workbench, survey); });
    workbench.mapView().addOverlay(
        std::make_shared<FunctionOverlay>(OverlayLevel::Top, [timeline](const MapCanvas& canvas) {
            if (timeline.panel->isInView())
                timeline.content().paintOnMap(canvas);
        }));
    QObject::connect(&timeline.panel->dock(), &QDockWidget::visibilityChanged, &survey,
                     [&workbench] { workbench.mapView().redraw(); });

    QAction* animate = workbench.actions().add(
        {.id = "patrols.animate",
         .text = QObject::tr("Animate Pa&trols"),
         .menu = "Map",
         .group = 56,
         .icon = "stopwatch",
         .shortcut = "Shift+P",
         .help = QObject::tr("Play or pause every patrol on a time slider, and see where one jams.")},
        [timeline] { timeline.shown().togglePlaying(); });
    auto* commands = new PatrolCommands(workbench, survey);
    workbench.addTool({.id = "tool.patrol",
                       .text = QObject::tr("&Patrol"),
                       .group = 70,
                       .icon = "signpost-split",
                       .shortcut = "P",
                       .help = QObject::tr("Click an enemy, then waypoints. Drag a leg, a corner or a walker.")},
                      std::make_shared<PatrolTool>(workbench, survey, *commands), commands->makeControls(animate));
    return {*new RouteWatch(workbench), [timeline](int tics) { timeline.shown().showMoment(tics); }};
}

}  // namespace ww
