#include "editor/areas/areas.h"

#include "editor/areas/area_focus.h"
#include "editor/areas/area_panel.h"
#include "editor/areas/connections_panel.h"
#include "editor/areas/sound_panel.h"
#include "editor/areas/sound_tool.h"
#include "editor/overlays/map_survey.h"
#include "editor/workbench/workbench.h"
#include "tools/edit/floor_codes.h"
#include "tools/paint/function_overlay.h"
#include "tools/paint/room_shapes.h"

#include <QDockWidget>

namespace ww {
namespace {

void assignCodes(Workbench& workbench, SharedCodes shared) {
    Document& document = workbench.document();
    if (const Release& release = document.project().set().release; release.isOtherGame) {
        workbench.showStatus(QObject::tr("%1 has floor codes of its own.").arg(QString::fromStdString(release.name)));
        return;
    }
    const FloorCodePlan plan = assignFloorCodes(document.definitions(), document.currentMap(), shared);
    document.apply(plan.edit, QObject::tr("Assign floor codes"));
    QString report = plan.edit.empty() ? QObject::tr("The floor codes need no change.")
                                       : QObject::tr("Rooms given a new floor code: %1.").arg(plan.roomsChanged);
    if (plan.roomsLeftSharing > 0)
        report += ' ' + QObject::tr("The codes ran out; rooms left sharing one: %1.").arg(plan.roomsLeftSharing);
    workbench.showStatus(report);
}

QAction* addFloorCodeCommands(Workbench& workbench) {
    QAction* assign = workbench.actions().add(
        {.id = "map.assignFloorCodes",
         .text = QObject::tr("Assign &Floor Codes"),
         .menu = "Map",
         .group = 55,
         .icon = "magic",
         .shortcut = "Ctrl+K",
         .help = QObject::tr(
             "Give each room one floor code, keeping ambushes, secret elevators and codes shared on purpose.")},
        [&workbench] { assignCodes(workbench, SharedCodes::Keep); });
    assign->setIconText(QObject::tr("Assign"));
    workbench.actions().add({.id = "map.separateFloorCodes",
                             .text = QObject::tr("Give &Every Room Its Own Code"),
                             .menu = "Map",
                             .group = 55,
                             .help = QObject::tr("Assign floor codes, and part the rooms that share one.")},
                            [&workbench] { assignCodes(workbench, SharedCodes::Separate); });
    return assign;
}

void highlightSelectedAreas(Workbench& workbench, AreaFocus& focus) {
    workbench.mapView().addOverlay(
        std::make_shared<FunctionOverlay>(OverlayLevel::Top, [&focus](const MapCanvas& canvas) {
            if (!focus.selected().empty())
                paintAreaHighlight(canvas, focus.survey().get().areas, focus.selected());
        }));
    QObject::connect(&focus, &AreaFocus::selectionChanged, &focus, [&workbench, &focus] {
        const AreaMap& found = focus.survey().get().areas;
        if (focus.selected().size() == 1) {
            if (const int area = *focus.selected().begin();
                area < std::ssize(found.areas) && !found.areas[area].isFree())
                workbench.mapView().reveal(found.largestRoomOf(area).centre);
        }
        workbench.mapView().redraw();
    });
}

}  // namespace

void installAreas(Workbench& workbench, MapSurvey& survey, LegendBox& legend,
                  const std::function<void(int)>& showMoment) {
    auto* focus = new AreaFocus(workbench, survey);
    QAction* assign = addFloorCodeCommands(workbench);
    highlightSelectedAreas(workbench, *focus);

    Panels& panels = workbench.panels();
    const auto areas = panels.add({.id = "areas",
                                   .title = QObject::tr("Areas"),
                                   .icon = "grid-1x2",
                                   .place = PanelPlace::LeftBottom,
                                   .open = true},
                                  [&workbench, focus, assign] { return new AreaPanel(workbench, *focus, assign); });
    const auto sound = panels.add(
        {.id = "sound", .title = QObject::tr("Sound"), .icon = "soundwave", .place = PanelPlace::RightBottom},
        [&workbench, focus, showMoment] { return new SoundPanel(workbench, *focus, showMoment); });
    const auto graph = panels.add(
        {.id = "connections", .title = QObject::tr("Area Graph"), .icon = "diagram-3", .place = PanelPlace::Bottom},
        [&workbench, focus] { return new ConnectionsPanel(workbench.document(), *focus); });

    for (const Panel* panel : {areas.panel, graph.panel}) {
        QObject::connect(&panel->dock(), &QDockWidget::visibilityChanged, focus, [focus](bool visible) {
            if (!visible)
                focus->select({});
        });
    }

    const auto tool = std::make_shared<SoundTool>(workbench, *focus, legend, *sound.panel);
    workbench.addTool({.id = "tool.sound",
                       .text = QObject::tr("Sou&nd Preview"),
                       .group = 70,
                       .icon = "soundwave",
                       .shortcut = "N",
                       .help = QObject::tr("Click to pin a shot, open a door, or see where an enemy wakes.")},
                      tool, tool->makeOptions(showMoment));
}

}  // namespace ww
