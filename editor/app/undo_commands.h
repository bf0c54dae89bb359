#pragma once

#include <QList>

class QAction;

namespace ww {

class Workbench;

/// Undo, redo and the History panel.
/// Returns Undo and Redo.
QList<QAction*> installUndoCommands(Workbench& workbench);

}  // namespace ww
