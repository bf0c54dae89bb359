// The tools, buttons and keys of the pixel editor's window.

#include "editor/pixels/ink_picker.h"
#include "editor/pixels/pixel_canvas.h"
#include "editor/pixels/pixel_clipboard.h"
#include "editor/pixels/pixel_window.h"
#include "editor/workbench/icons.h"

#include "editor/assets/window_action.h"

#include <QActionGroup>
#include <QLabel>
#include <QToolBar>

namespace ww {

QAction* PixelWindow::addCommand(QToolBar* bar, const ActionSpec& spec, const std::function<void()>& run) {
    QAction* action = makeWindowAction(*this, spec);
    connect(action, &QAction::triggered, this, [this, run] {
        if (m_easel.cancel())
            showEasel();
        else
            run();
    });
    if (bar != nullptr)
        bar->addAction(action);
    return action;
}

void PixelWindow::addTools() {
    struct Row {
        PixelTool tool;
        QString verb;
        ActionSpec spec;
    };
    using enum PixelTool;
    // clang-format off
    const std::vector<Row> rows{
        {Pencil, tr("Draw on"), {.id = "pencil", .text = tr("Pencil"), .icon = "pencil", .shortcut = "P; B",
         .help = tr("Draw with either button. Shift draws a line from the last pixel, and Alt picks a colour")}},
        {Eraser, tr("Erase in"), {.id = "eraser", .text = tr("Eraser"), .icon = "eraser", .shortcut = "E",
         .help = tr("Make a sprite transparent, or give other art the right button's colour")}},
        {Line, tr("Draw a line on"), {.id = "line", .text = tr("Line"), .icon = "slash-lg", .shortcut = "L",
         .help = tr("Drag a line. Shift keeps it level, upright or diagonal")}},
        {Rectangle, tr("Draw a rectangle on"), {.id = "rectangle", .text = tr("Rectangle"), .icon = "square", .shortcut = "R",
         .help = tr("Drag a rectangle. Shift makes it a square")}},
        {Ellipse, tr("Draw an ellipse on"), {.id = "ellipse", .text = tr("Ellipse"), .icon = "circle", .shortcut = "O",
         .help = tr("Drag an ellipse. Shift makes it a circle")}},
        {Fill, tr("Fill in"), {.id = "fill", .text = tr("Fill"), .icon = "paint-bucket", .shortcut = "F",
         .help = tr("Fill a patch of one colour")}},
        {Replace, tr("Replace a colour in"), {.id = "replace", .text = tr("Replace a Colour"), .icon = "arrow-repeat", .shortcut = "C",
         .help = tr("Change every pixel that has the colour you click")}},
        {Lighten, tr("Lighten"), {.id = "lighten", .text = tr("Lighten"), .icon = "brightness-high", .shortcut = "U",
         .help = tr("Move each pixel one step up its ramp of colours. The right button darkens")}},
        {Darken, tr("Darken"), {.id = "darken", .text = tr("Darken"), .icon = "moon", .shortcut = "D",
         .help = tr("Move each pixel one step down its ramp of colours. The right button lightens")}},
        {Picker, {}, {.id = "picker", .text = tr("Picker"), .icon = "eyedropper", .shortcut = "I",
         .help = tr("Give a button the colour of a pixel")}},
        {Select, tr("Move a part of"), {.id = "select", .text = tr("Select"), .icon = "bounding-box", .shortcut = "S",
         .help = tr("Drag to select, and then drag the selection to move it. Ctrl leaves a copy behind")}},
    };
    // clang-format on
    auto* bar = new QToolBar(tr("Tools"));
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    addToolBar(Qt::LeftToolBarArea, bar);
    auto* group = new QActionGroup(this);
    for (const Row& row : rows) {
        QAction* action = makeWindowAction(*this, row.spec);
        action->setCheckable(true);
        bar->addAction(group->addAction(action));
        connect(action, &QAction::triggered, this, [this, row] {
            m_easel.pen.tool = row.tool;
            m_toolVerb = row.verb;
            m_help->setText(QString("%1: %2.").arg(row.spec.text, row.spec.help));
            m_canvas->viewport()->update();
        });
    }
    group->actions().front()->trigger();
}

void PixelWindow::addEditCommands(QToolBar& bar) {
    const auto copy = [this] { copyToClipboard(m_easel.selectedPart(), m_palette); };
    const auto erase = [this] {
        m_easel.erase();
        commit(tr("Clear a part of"));
    };
    const auto transforming = [this](IndexedImage (*change)(const IndexedImage&), const QString& verb) {
        return [this, change, verb] {
            m_easel.transform(change);
            commit(verb);
        };
    };
    addCommand(&bar,
               {.id = "cut",
                .text = tr("Cut"),
                .icon = "scissors",
                .shortcut = "Ctrl+X",
                .help = tr("Copy the selection, and clear it")},
               [copy, erase] {
                   copy();
                   erase();
               });
    addCommand(&bar,
               {.id = "copy",
                .text = tr("Copy"),
                .icon = "files",
                .shortcut = "Ctrl+C",
                .help = tr("Copy the selection, or else everything, for here or another program")},
               copy);
    addCommand(&bar,
               {.id = "paste",
                .text = tr("Paste"),
                .icon = "clipboard",
                .shortcut = "Ctrl+V",
                .help = tr("Paste a picture, in the nearest colours of the palette")},
               [this] { paste(); });
    addCommand(nullptr, {.id = "clear", .shortcut = "Del"}, erase);
    bar.addSeparator();
    addCommand(&bar,
               {.id = "mirror",
                .text = tr("Flip Left to Right"),
                .icon = "symmetry-vertical",
                .shortcut = "H",
                .help = tr("Flip the selection, or else everything, left to right")},
               transforming(mirrored, tr("Flip")));
    addCommand(&bar,
               {.id = "flip",
                .text = tr("Flip Top to Bottom"),
                .icon = "symmetry-horizontal",
                .shortcut = "V",
                .help = tr("Flip the selection, or else everything, top to bottom")},
               transforming(upsideDown, tr("Flip")));
    addCommand(&bar,
               {.id = "turn",
                .text = tr("Turn"),
                .icon = "arrow-90deg-right",
                .shortcut = "T",
                .help = tr("Give the selection, or else everything, a quarter turn clockwise")},
               transforming(turned, tr("Turn")));
}

void PixelWindow::addViewCommands(QToolBar& bar) {
    addCommand(&bar,
               {.id = "zoomIn",
                .text = tr("Zoom In"),
                .icon = "zoom-in",
                .shortcut = "+; =",
                .help = tr("Zoom in, as the wheel does")},
               [this] { m_canvas->zoomBy(1); });
    addCommand(&bar,
               {.id = "zoomOut", .text = tr("Zoom Out"), .icon = "zoom-out", .shortcut = "-", .help = tr("Zoom out")},
               [this] { m_canvas->zoomBy(-1); });
    addCommand(&bar,
               {.id = "zoomToFit",
                .text = tr("Fit"),
                .icon = "arrows-fullscreen",
                .shortcut = "0",
                .help = tr("Zoom to fit the window")},
               [this] { m_canvas->zoomToFit(); });
    QAction* grid = makeWindowAction(
        *this, {.id = "grid", .text = tr("Grid"), .icon = "grid-3x3", .shortcut = "G", .help = tr("Show the grid")});
    grid->setCheckable(true);
    grid->setChecked(true);
    connect(grid, &QAction::toggled, m_canvas, &PixelCanvas::setGridShown);
    bar.addAction(grid);
    bar.addSeparator();
    addCommand(&bar,
               {.id = "previous",
                .text = tr("Previous"),
                .icon = "chevron-left",
                .shortcut = "PgUp",
                .help = tr("Go to the one before")},
               [this] { step(-1); });
    addCommand(&bar,
               {.id = "next",
                .text = tr("Next"),
                .icon = "chevron-right",
                .shortcut = "PgDown",
                .help = tr("Go to the one after")},
               [this] { step(1); });
}

void PixelWindow::addKeyCommands() {
    const auto select = [this](const TileRect& part) {
        m_easel.select(part);
        showEasel();
    };
    addCommand(nullptr, {.id = "selectAll", .shortcut = "Ctrl+A"},
               [this, select] { select(pixelsIn(m_easel.image())); });
    addCommand(nullptr, {.id = "selectNone", .shortcut = "Esc"}, [select] { select({}); });
    addCommand(nullptr, {.id = "swapInks", .shortcut = "X"}, [this] {
        std::swap(m_easel.pen.inks[0], m_easel.pen.inks[1]);
        m_inks->update();
    });
    addCommand(nullptr, {.id = "close", .shortcut = "Ctrl+W"}, [this] { close(); });
    for (const auto& [key, step] :
         {std::pair("Left", TilePos{-1, 0}), {"Right", {1, 0}}, {"Up", {0, -1}}, {"Down", {0, 1}}}) {
        QAction* action = addCommand(nullptr, {.id = QString("nudge") + key, .shortcut = key}, [this, by = step] {
            m_easel.nudge(by);
            commit(tr("Nudge"), true);
        });
        // The lists and boxes beside the canvas need their arrow keys.
        removeAction(action);
        action->setShortcutContext(Qt::WidgetShortcut);
        m_canvas->addAction(action);
    }
}

}  // namespace ww
