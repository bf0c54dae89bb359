#include "editor/maptools/selection_actions.h"

#include "editor/maptools/select_tool.h"
#include "editor/workbench/workbench.h"
#include "tools/edit/objects.h"
#include "tools/edit/stamp_text.h"

#include <QClipboard>
#include <QGuiApplication>

namespace ww {
namespace {

constexpr int kClipboardGroup = 25;
constexpr int kSelectGroup = 30;
constexpr int kTurnGroup = 35;

/// Plain text crosses between editors on every system, and can be pasted into a forum post as well.
void copyToClipboard(const SelectionEditor& editor) {
    QGuiApplication::clipboard()->setText(QString::fromStdString(writeStamp(editor.copy())));
}

void pasteFromClipboard(Workbench& bench, StampTool& stampTool) {
    const std::string text = QGuiApplication::clipboard()->text().toStdString();
    if (!looksLikeStamp(text)) {
        bench.showStatus(QObject::tr("The clipboard holds no piece of a map."));
        return;
    }
    if (auto stamp = readStamp(text, "The clipboard"))
        stampTool.hold(std::move(*stamp), StampTool::Use::Once);
    else
        bench.prompts().showError(QObject::tr("Nothing could be pasted."), stamp.error());
}

/// Turns the left button's brush, if it has a direction.
bool turnBrush(Workbench& bench, Turn turn) {
    const Definitions& game = bench.document().definitions();
    Brush brush = bench.drawing().brush(Qt::LeftButton);
    const bool faces = brush.paintsCodesOf(Plane::Objects) && game.object(brush.code).facing != Direction::None;
    const bool isDoor = brush.paintsCodesOf(Plane::Walls) && game.tile(brush.code).kind == TileKind::Door;
    if (!faces && !isDoor)
        return false;
    brush.code = faces && isQuarterTurn(turn) ? objectTurned(game, brush.code, turn == Turn::Clockwise)
                                              : turnedCode(game, brush.plane, brush.code, turn);
    bench.drawing().setBrush(Qt::LeftButton, brush);
    return true;
}

void turnWhatIsInHand(Workbench& bench, SelectionEditor& editor, StampTool& stampTool, Turn turn) {
    const MapTool* tool = bench.mapView().tool();
    if (tool == &stampTool) {
        stampTool.turn(turn);
        return;
    }
    if (dynamic_cast<const SelectTool*>(tool) == nullptr && turnBrush(bench, turn))
        return;
    if (bench.drawing().selection().empty())
        bench.showStatus(QObject::tr("Select some tiles first."));
    editor.turn(turn);
}

QList<QAction*> addTurnActions(Workbench& bench, SelectionEditor& editor, StampTool& stampTool) {
    QList<QAction*> turns;
    const auto add = [&](ActionSpec spec, Turn turn) {
        spec.menu = "Edit";
        spec.group = kTurnGroup;
        spec.help =
            QObject::tr("Turns the selection, or the stamp or object in hand, with its doors, guards and arrows.");
        turns << bench.actions().add(
            spec, [&bench, &editor, &stampTool, turn] { turnWhatIsInHand(bench, editor, stampTool, turn); });
    };
    add({.id = "edit.rotateRight", .text = QObject::tr("Rotate R&ight"), .icon = "arrow-clockwise", .shortcut = "Z"},
        Turn::Clockwise);
    add({.id = "edit.rotateLeft",
         .text = QObject::tr("Rotate &Left"),
         .icon = "arrow-counterclockwise",
         .shortcut = "Shift+Z"},
        Turn::Anticlockwise);
    add({.id = "edit.mirrorEastWest",
         .text = QObject::tr("Mirror &East-West"),
         .icon = "symmetry-vertical",
         .shortcut = "X"},
        Turn::MirrorEastWest);
    add({.id = "edit.mirrorNorthSouth",
         .text = QObject::tr("Mirror N&orth-South"),
         .icon = "symmetry-horizontal",
         .shortcut = "Y"},
        Turn::MirrorNorthSouth);
    // As buttons, left comes before right.
    turns.swapItemsAt(0, 1);
    return turns;
}

}  // namespace

QList<QAction*> addSelectionActions(Workbench& bench, SelectionEditor& editor, StampTool& stampTool) {
    const auto add = [&](ActionSpec spec, int group, std::function<void()> run) {
        spec.menu = "Edit";
        spec.group = group;
        return bench.actions().add(spec, std::move(run));
    };
    QAction* cut = add({.id = "edit.cut", .text = QObject::tr("Cu&t"), .icon = "scissors", .shortcut = "Ctrl+X"},
                       kClipboardGroup, [&editor] {
                           copyToClipboard(editor);
                           editor.cut();
                       });
    QAction* copy = add({.id = "edit.copy", .text = QObject::tr("&Copy"), .icon = "files", .shortcut = "Ctrl+C"},
                        kClipboardGroup, [&editor] { copyToClipboard(editor); });
    add({.id = "edit.paste",
         .text = QObject::tr("&Paste"),
         .icon = "clipboard",
         .shortcut = "Ctrl+V",
         .help = QObject::tr("Takes up what was copied in any map or editor. Click to lay it down.")},
        kClipboardGroup, [&bench, &stampTool] { pasteFromClipboard(bench, stampTool); });
    QAction* remove = add({.id = "edit.delete", .text = QObject::tr("&Delete"), .icon = "trash", .shortcut = "Del"},
                          kClipboardGroup, [&editor] { editor.remove(); });
    add({.id = "edit.selectAll", .text = QObject::tr("Select &All"), .shortcut = "Ctrl+A"}, kSelectGroup, [&bench] {
        const TileList tiles = rectangleTiles(bench.document().currentMap().tiles());
        bench.drawing().setSelection({tiles.begin(), tiles.end()});
    });
    QAction* none = add({.id = "edit.selectNone", .text = QObject::tr("Select &None"), .shortcut = "Ctrl+Shift+A"},
                        kSelectGroup, [&bench] { bench.drawing().setSelection({}); });

    const auto enable = [&bench, cut, copy, remove, none] {
        for (QAction* action : {cut, copy, remove, none})
            action->setEnabled(!bench.drawing().selection().empty());
    };
    enable();
    QObject::connect(&bench.drawing(), &DrawingState::selectionChanged, &editor, enable);
    return addTurnActions(bench, editor, stampTool);
}

}  // namespace ww
