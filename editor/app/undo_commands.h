#pragma once

namespace ww {

class Workbench;

/// Undo, redo and the History panel.
void installUndoCommands(Workbench& workbench);

}  // namespace ww
