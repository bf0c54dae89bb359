#include "editor/rooms/rooms.h"

#include "editor/maptools/map_tools.h"
#include "editor/maptools/tool_options.h"
#include "editor/rooms/arrange_tool.h"
#include "editor/rooms/prefab_tool.h"
#include "editor/rooms/prefabs_panel.h"
#include "editor/workbench/workbench.h"
#include "tools/rooms/corridor.h"
#include "tools/rooms/partition.h"
#include "tools/rooms/room_walls.h"

namespace ww {
namespace {

constexpr int kRoomToolGroup = 25;

std::optional<Code> wallOf(const RoomGesture& gesture) {
    const bool isWall =
        gesture.brush.paintsCodesOf(Plane::Walls) && gesture.game.tile(gesture.brush.code).kind == TileKind::Wall;
    return isWall ? std::optional(gesture.brush.code) : std::nullopt;
}

Proposal proposeCorridor(const RoomGesture& gesture) {
    const QString label = QObject::tr("Dig a corridor");
    if (gesture.path.size() == 1)
        return {label, RoomPlan{.built = gesture.path}};
    const auto wall = gesture.modifiers.testFlag(Qt::ShiftModifier) ? wallOf(gesture) : std::nullopt;
    return {label, digCorridor(gesture.map, gesture.game, gesture.path, {gesture.brushSize, wall})};
}

Proposal proposePartition(const RoomGesture& gesture) {
    if (!Ground{gesture.map, gesture.game}.isOpen(gesture.from()))
        return {QObject::tr("Join rooms"), joinRooms(gesture.map, gesture.game, gesture.from())};
    const TilePos drag = gesture.to() - gesture.from();
    const Direction along = drag == TilePos{}                     ? Direction::None
                            : std::abs(drag.x) > std::abs(drag.y) ? Direction::East
                                                                  : Direction::South;
    return {QObject::tr("Split a room"), splitRoom(gesture.map, gesture.game, gesture.from(), along)};
}

Proposal proposeWalls(const RoomGesture& gesture) {
    return {QObject::tr("Swap a room's walls"),
            swapWalls(gesture.map, gesture.game, gesture.to(), wallOf(gesture).value_or(0))};
}

void addPrefabs(const RoomBench& bench) {
    Workbench& workbench = bench.workbench;
    const auto tool = std::make_shared<PrefabTool>(bench);
    QAction* action = workbench.addTool({.id = "tool.prefab",
                                         .text = QObject::tr("Prefab"),
                                         .group = kRoomToolGroup,
                                         .icon = "bricks",
                                         .shortcut = "T",
                                         .help = QObject::tr("Click a wall, or for a patrol the floor, to build what "
                                                             "is chosen in the Prefabs panel. Right-click turns it.")},
                                        tool);
    const auto choose = [held = tool.get(), action](const Prefab& prefab) {
        held->hold(prefab);
        action->setChecked(true);
    };
    const auto panel = workbench.panels().add({.id = "prefabs",
                                               .title = QObject::tr("Prefabs"),
                                               .icon = "bricks",
                                               .place = PanelPlace::RightTop,
                                               .open = true},
                                              [&workbench, choose] { return new PrefabsPanel(workbench, choose); });
    QObject::connect(action, &QAction::triggered, &workbench, [panel] { panel.panel->show(); });
}

}  // namespace

void installRooms(Workbench& workbench, MapTools& tools, RouteWatch& routes) {
    const RoomBench bench{workbench, tools.options, routes};
    workbench.addTool(
        {.id = "tool.arrange",
         .text = QObject::tr("Arrange"),
         .group = kRoomToolGroup,
         .icon = "arrows-move",
         .shortcut = "G",
         .help = QObject::tr("Drag a room to move it, a wall or corner to resize it, or any object or door.")},
        std::make_shared<ArrangeTool>(bench));
    tools.addWallTool(workbench.addTool(
        {.id = "tool.corridor",
         .text = QObject::tr("Corridor"),
         .group = kRoomToolGroup,
         .icon = "bezier2",
         .shortcut = "H",
         .help =
             QObject::tr("Drag from one room to another, or along any path. Shift lines it with the button's wall.")},
        std::make_shared<PlanTool>(bench, proposeCorridor), brushSizeControl(tools.options)));
    workbench.addTool(
        {.id = "tool.partition",
         .text = QObject::tr("Split or &Join"),
         .group = kRoomToolGroup,
         .icon = "vr",
         .shortcut = "J",
         .help = QObject::tr(
             "Click the floor to split a room, or drag along the new wall. Click a wall to join two rooms.")},
        std::make_shared<PlanTool>(bench, proposePartition));
    tools.addWallTool(workbench.addTool(
        {.id = "tool.walls",
         .text = QObject::tr("Swap Walls"),
         .group = kRoomToolGroup,
         .icon = "brush",
         .shortcut = "K",
         .help = QObject::tr("Click a room to give it the family of the button's wall, decorations and all.")},
        std::make_shared<PlanTool>(bench, proposeWalls)));
    addPrefabs(bench);
}

}  // namespace ww
