#include "editor/app/undo_commands.h"

#include "editor/workbench/text.h"
#include "editor/workbench/workbench.h"

#include <QUndoView>

namespace ww {
namespace {

/// "&Undo" and "Draw a room" give "&Undo draw a room".
QString undoMenuText(const QString& verb, const QString& step) {
    return step.isEmpty() ? verb : verb + ' ' + withoutMnemonics(step.left(1).toLower() + step.mid(1));
}

}  // namespace

QList<QAction*> installUndoCommands(Workbench& workbench) {
    Document& document = workbench.document();
    MapView& view = workbench.mapView();
    QAction* undo = workbench.actions().add({.id = "edit.undo",
                                             .text = QObject::tr("&Undo"),
                                             .menu = "Edit",
                                             .group = 10,
                                             .icon = "arrow-90deg-left",
                                             .shortcut = "Ctrl+Z",
                                             .toolbar = Toolbar::Edit},
                                            [&document, &view] {
                                                if (!view.cancelGesture())
                                                    document.undo();
                                            });
    QAction* redo = workbench.actions().add({.id = "edit.redo",
                                             .text = QObject::tr("&Redo"),
                                             .menu = "Edit",
                                             .group = 10,
                                             .icon = "arrow-90deg-right",
                                             .shortcut = "Ctrl+Shift+Z; Ctrl+Y",
                                             .toolbar = Toolbar::Edit},
                                            [&document, &view] {
                                                view.cancelGesture();
                                                document.redo();
                                            });

    QUndoStack& stack = document.undoStack();
    const auto refresh = [&document, &stack, undo, redo] {
        undo->setEnabled(stack.canUndo() || document.isStroking());
        undo->setText(undoMenuText(QObject::tr("&Undo"), stack.undoText()));
        redo->setEnabled(stack.canRedo());
        redo->setText(undoMenuText(QObject::tr("&Redo"), stack.redoText()));
    };
    QObject::connect(&stack, &QUndoStack::indexChanged, undo, refresh);
    QObject::connect(&document, &Document::strokingChanged, undo, refresh);
    refresh();

    workbench.panels().add(
        {.id = "history", .title = QObject::tr("History"), .icon = "clock-history", .place = PanelPlace::LeftBottom},
        [&stack] {
            auto* history = new QUndoView(&stack);
            history->setEmptyLabel(QObject::tr("Opened"));
            history->setCleanIcon(themedIcon("save"));
            history->setFrameShape(QFrame::NoFrame);
            return history;
        });
    return {undo, redo};
}

}  // namespace ww
