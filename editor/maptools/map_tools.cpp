#include "editor/maptools/map_tools.h"

#include "editor/maptools/brush_tool.h"
#include "editor/maptools/drawing_overlay.h"
#include "editor/maptools/flat_commands.h"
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

void resetBrushes(Workbench& bench) {
    const Definitions& game = bench.document().definitions();
    bench.drawing().setBrush(Qt::LeftButton, {Plane::Walls, defaultWallCode(game)});
    bench.drawing().setBrush(Qt::RightButton, kOpenFloor);
}

}  // namespace

void MapTools::addDrawingTools() {
    const auto add = [&](ActionSpec spec, BrushTool::Shape shape, const QString& label, QWidget* controls = nullptr) {
        spec.group = kDrawingToolGroup;
        return m_bench.addTool(std::move(spec), std::make_shared<BrushTool>(m_bench, options, shape, label), controls);
    };
    m_paintAnything << add(
        {.id = "tool.pencil",
         .text = QObject::tr("Pencil"),
         .icon = "pencil",
         .shortcut = "B",
         .help = QObject::tr("Each button paints its own tile. Ctrl+click picks. Drag an enemy or arrow to aim it.")},
        pencilGesture, QObject::tr("Draw"), brushSizeControl(options));
    m_paintAnything << add({.id = "tool.line",
                            .text = QObject::tr("&Line"),
                            .icon = "slash-lg",
                            .shortcut = "L",
                            .help = QObject::tr("Drag a line. Shift keeps it level, upright or at 45°.")},
                           lineGesture, QObject::tr("Draw a line"), brushSizeControl(options));
    m_paintAnything << add({.id = "tool.rectangle",
                            .text = QObject::tr("&Rectangle"),
                            .icon = "square-fill",
                            .shortcut = "R",
                            .help = QObject::tr("Drag a filled rectangle. Shift draws only its edge.")},
                           rectangleGesture, QObject::tr("Draw a rectangle"));
    m_room = add({.id = "tool.room",
                  .text = QObject::tr("R&oom"),
                  .icon = "house-door",
                  .shortcut = "O",
                  .help = QObject::tr(
                      "Drag a room of the button's wall, square with Shift. With a flat, click a room to cover it.")},
                 roomGesture, QObject::tr("Draw a room"));
    m_paintWalls << m_room;
    m_paintAnything << add(
        {.id = "tool.fill",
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
    scatter = add(
        {.id = "tool.scatter",
         .text = QObject::tr("Sc&atter"),
         .icon = "dice-5",
         .shortcut = "A",
         .help = QObject::tr("Brush over walls to scatter variants of the button's wall. Shift drags a rectangle.")},
        scatterGesture, QObject::tr("Scatter walls"), scatterControls(m_bench, options));
    m_paintWalls << scatter;
    m_bench.addTool(
        {.id = "tool.picker",
         .text = QObject::tr("P&icker"),
         .group = kDrawingToolGroup,
         .icon = "eyedropper",
         .shortcut = "I",
         .help = QObject::tr("Picks a tile for the button that you click. Shift picks what is under an object.")},
        std::make_shared<PickerTool>(m_bench));
}

void MapTools::addSelectingTools(const QList<QAction*>& turns) {
    const auto add = [&](ActionSpec spec, std::shared_ptr<MapTool> tool) {
        spec.group = kSelectingToolGroup;
        return m_bench.addTool(std::move(spec), std::move(tool), selectionControls(m_bench, options, turns));
    };
    const auto selecting = [&](SelectTool::Method method) {
        return std::make_shared<SelectTool>(m_bench, selection, options, method);
    };
    QAction* select =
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
    QAction* stampAction =
        add({.id = "tool.stamp",
             .text = QObject::tr("S&tamp"),
             .icon = "stickies",
             .shortcut = "V",
             .help = QObject::tr("Click to lay down the selection, a stamp or what was pasted. Esc puts it away.")},
            std::shared_ptr<MapTool>(std::shared_ptr<MapTool>(), &stamp));
    stamp.setToolActions(*stampAction, *select);
}

void MapTools::addBrushCommands() {
    const auto inMenu = [](ActionSpec spec) {
        spec.menu = "Tools";
        spec.group = kBrushCommandGroup;
        return spec;
    };
    Actions& actions = m_bench.actions();
    swapButtons = actions.add(inMenu({.id = "brush.swap",
                                      .text = QObject::tr("Swap Left and Right &Buttons"),
                                      .icon = "arrow-left-right",
                                      .shortcut = "Q"}),
                              [&drawing = m_bench.drawing()] {
                                  const Brush left = drawing.brush(Qt::LeftButton);
                                  drawing.setBrush(Qt::LeftButton, drawing.brush(Qt::RightButton));
                                  drawing.setBrush(Qt::RightButton, left);
                              });
    actions.add(inMenu({.id = "brush.larger", .text = QObject::tr("Lar&ger Brush"), .shortcut = "]"}),
                [this] { options.setBrushSize(options.brushSize() + 1); });
    actions.add(inMenu({.id = "brush.smaller", .text = QObject::tr("Smaller Br&ush"), .shortcut = "["}),
                [this] { options.setBrushSize(options.brushSize() - 1); });
    rawCodes = actions.addToggle(
        inMenu({.id = "brush.raw",
                .text = QObject::tr("Raw &Codes"),
                .icon = "123",
                .shortcut = "C",
                .help = QObject::tr("Shows codes, and paints any code in any plane with no help from the editor.")}),
        false, [this](bool raw) { options.setAssistance(raw ? Assistance::Raw : Assistance::Assisted); });
}

MapTools::MapTools(Workbench& bench)
    : QObject(&bench),
      options(*new DrawingOptions(&bench)),
      selection(*new SelectionEditor(bench, options)),
      stamp(*new StampTool(bench, selection, options)),
      m_bench(bench) {
    resetBrushes(bench);
    const QList<QAction*> turns = addSelectionActions(bench, selection, stamp);
    addDrawingTools();
    addSelectingTools(turns);
    addBrushCommands();
    addFlatCommands(bench, options);

    MapView* view = &bench.mapView();
    view->addOverlay(std::make_shared<DrawingOverlay>(bench.drawing(), options));
    connect(&bench.drawing(), &DrawingState::selectionChanged, view, &MapView::redraw);
    connect(&bench.drawing(), &DrawingState::brushChanged, view, &MapView::redraw);
    connect(&options, &DrawingOptions::changed, view, &MapView::redraw);
}

void MapTools::takeUpBrush(Qt::MouseButton button, const Brush& brush) const {
    m_bench.drawing().setBrush(button, brush);
    const bool isWall =
        brush.paintsCodesOf(Plane::Walls) && m_bench.document().definitions().tile(brush.code).kind == TileKind::Wall;
    QAction* tool = m_bench.activeTool();
    const bool suits = m_paintAnything.contains(tool) || (isWall && m_paintWalls.contains(tool)) ||
                       (brush.paintsFlats() && tool == m_room);
    if (!suits)
        m_paintAnything.front()->setChecked(true);
}

MapTools& installMapTools(Workbench& bench) {
    return *new MapTools(bench);
}

}  // namespace ww
