#include "editor/maptools/map_tools.h"

#include "editor/maptools/brush_tool.h"
#include "editor/maptools/drawing_overlay.h"
#include "editor/maptools/picker_tool.h"
#include "editor/maptools/select_tool.h"
#include "editor/maptools/selection_actions.h"
#include "editor/maptools/tool_options.h"
#include "editor/workbench/workbench.h"
#include "tools/edit/surroundings.h"

namespace ww {
namespace {

constexpr int kDrawingToolGroup = 20;
constexpr int kSelectingToolGroup = 30;
constexpr int kBrushCommandGroup = 70;

void addDrawingTools(Workbench& bench, DrawingOptions& options) {
    const auto add = [&](ActionSpec spec, BrushTool::Shape shape, const QString& label, QWidget* controls = nullptr) {
        spec.group = kDrawingToolGroup;
        bench.addTool(std::move(spec), std::make_shared<BrushTool>(bench, options, shape, label), controls);
    };
    add({.id = "tool.pencil",
         .text = QObject::tr("Pencil"),
         .icon = "pencil",
         .shortcut = "B",
         .help = QObject::tr("Each button paints its own tile. Ctrl+click picks. Drag an enemy or arrow to aim it.")},
        pencilGesture, QObject::tr("Draw"), brushSizeControl(options));
    add({.id = "tool.line",
         .text = QObject::tr("&Line"),
         .icon = "slash-lg",
         .shortcut = "L",
         .help = QObject::tr("Drag a line. Shift keeps it level, upright or at 45°.")},
        lineGesture, QObject::tr("Draw a line"), brushSizeControl(options));
    add({.id = "tool.rectangle",
         .text = QObject::tr("&Rectangle"),
         .icon = "square-fill",
         .shortcut = "R",
         .help = QObject::tr("Drag a filled rectangle. Shift draws only its edge.")},
        rectangleGesture, QObject::tr("Draw a rectangle"));
    add({.id = "tool.room",
         .text = QObject::tr("R&oom"),
         .icon = "house-door",
         .shortcut = "O",
         .help = QObject::tr("Drag a room: the button's wall around a free floor code. Shift keeps it square.")},
        roomGesture, QObject::tr("Draw a room"));
    add({.id = "tool.fill",
         .text = QObject::tr("&Fill"),
         .icon = "paint-bucket",
         .shortcut = "F",
         .help = QObject::tr("Fills a patch of one code, within the selection. Shift fills every tile like it.")},
        fillGesture, QObject::tr("Fill"));
    add({.id = "tool.eraser",
         .text = QObject::tr("&Eraser"),
         .icon = "eraser",
         .shortcut = "E",
         .help = QObject::tr("Erases objects, or walls if you start on one. The right button drags a rectangle.")},
        eraserGesture, QObject::tr("Erase"), brushSizeControl(options));
    add({.id = "tool.scatter",
         .text = QObject::tr("Sc&atter"),
         .icon = "dice-5",
         .shortcut = "A",
         .help = QObject::tr("Brush over walls to scatter variants of the button's wall. Shift drags a rectangle.")},
        scatterGesture, QObject::tr("Scatter walls"), scatterControls(bench, options));
    bench.addTool(
        {.id = "tool.picker",
         .text = QObject::tr("P&icker"),
         .group = kDrawingToolGroup,
         .icon = "eyedropper",
         .shortcut = "I",
         .help = QObject::tr("Picks a tile for the button that you click. Shift picks what is under an object.")},
        std::make_shared<PickerTool>(bench));
}

void addSelectingTools(Workbench& bench, DrawingOptions& options, SelectionEditor& editor, StampTool& stampTool) {
    const auto add = [&](ActionSpec spec, std::shared_ptr<MapTool> tool) {
        spec.group = kSelectingToolGroup;
        bench.addTool(std::move(spec), std::move(tool), selectionControls(bench, options));
    };
    const auto selecting = [&](SelectTool::Method method) {
        return std::make_shared<SelectTool>(bench, editor, options, method);
    };
    add({.id = "tool.select",
         .text = QObject::tr("&Select and Move"),
         .icon = "bounding-box-circles",
         .shortcut = "M",
         .help = QObject::tr("Drag to select, and again to move. Shift adds. Double-click takes a room.")},
        selecting(SelectTool::Method::Rectangle));
    add({.id = "tool.wand",
         .text = QObject::tr("&Wand"),
         .icon = "magic",
         .shortcut = "W",
         .help = QObject::tr("Selects a patch of one code. Shift adds, and the right button takes away.")},
        selecting(SelectTool::Method::Wand));
    add({.id = "tool.sameTile",
         .text = QObject::tr("Select Sa&me Tile"),
         .icon = "ui-checks-grid",
         .shortcut = "S",
         .help = QObject::tr("Selects every tile like this one. Shift adds, and the right button takes away.")},
        selecting(SelectTool::Method::SameTile));
    // The workbench is this tool's parent, so the pointer owns nothing.
    add({.id = "tool.stamp",
         .text = QObject::tr("S&tamp"),
         .icon = "stickies",
         .shortcut = "V",
         .help = QObject::tr("Click to lay down the selection, a stamp or what was pasted. Esc puts it away.")},
        std::shared_ptr<MapTool>(std::shared_ptr<MapTool>(), &stampTool));
}

void addBrushCommands(Workbench& bench, DrawingOptions& options) {
    const auto inMenu = [](ActionSpec spec) {
        spec.menu = "Tools";
        spec.group = kBrushCommandGroup;
        return spec;
    };
    Actions& actions = bench.actions();
    actions.add(inMenu({.id = "brush.swap",
                        .text = QObject::tr("Swap Left and Right &Buttons"),
                        .icon = "arrow-left-right",
                        .shortcut = "Q"}),
                [&drawing = bench.drawing()] {
                    const Brush left = drawing.brush(Qt::LeftButton);
                    drawing.setBrush(Qt::LeftButton, drawing.brush(Qt::RightButton));
                    drawing.setBrush(Qt::RightButton, left);
                });
    actions.add(inMenu({.id = "brush.larger", .text = QObject::tr("Lar&ger Brush"), .shortcut = "]"}),
                [&options] { options.setBrushSize(options.brushSize() + 1); });
    actions.add(inMenu({.id = "brush.smaller", .text = QObject::tr("Smaller Br&ush"), .shortcut = "["}),
                [&options] { options.setBrushSize(options.brushSize() - 1); });
    actions.addToggle(
        inMenu({.id = "brush.raw",
                .text = QObject::tr("Raw &Codes"),
                .icon = "123",
                .shortcut = "C",
                .help = QObject::tr("Shows codes, and paints any code in any plane with no help from the editor.")}),
        false, [&options](bool raw) { options.setAssistance(raw ? Assistance::Raw : Assistance::Assisted); });
}

void resetBrushes(Workbench& bench) {
    const Definitions& game = bench.document().definitions();
    const auto floor =
        game.findTile([](const TileDef& tile) { return tile.kind == TileKind::Floor && !tile.isSecretExit; });
    bench.drawing().setBrush(Qt::LeftButton, {Plane::Walls, defaultWallCode(game)});
    bench.drawing().setBrush(Qt::RightButton, {Plane::Walls, floor.value_or(0)});
}

}  // namespace

void installMapTools(Workbench& bench) {
    auto* options = new DrawingOptions(&bench);
    auto* editor = new SelectionEditor(bench, *options);
    auto* stampTool = new StampTool(bench, *editor, *options);
    resetBrushes(bench);
    addSelectionActions(bench, *editor, *stampTool);
    addDrawingTools(bench, *options);
    addSelectingTools(bench, *options, *editor, *stampTool);
    addBrushCommands(bench, *options);

    MapView* view = &bench.mapView();
    view->addOverlay(std::make_shared<DrawingOverlay>(bench.drawing(), *options));
    QObject::connect(&bench.drawing(), &DrawingState::selectionChanged, view, &MapView::redraw);
    QObject::connect(&bench.drawing(), &DrawingState::brushChanged, view, &MapView::redraw);
    QObject::connect(options, &DrawingOptions::changed, view, &MapView::redraw);
}

void takeUpBrush(Workbench& bench, Qt::MouseButton button, const Brush& brush) {
    bench.drawing().setBrush(button, brush);
    QStringList suitable{"tool.pencil", "tool.line", "tool.rectangle", "tool.fill"};
    if (brush.plane == Plane::Walls && bench.document().definitions().tile(brush.code).kind == TileKind::Wall)
        suitable << "tool.room" << "tool.scatter";
    if (!suitable.contains(bench.activeTool()))
        bench.activateTool("tool.pencil");
}

}  // namespace ww
