#pragma once

class QAction;

namespace ww {

class Workbench;

/// Help > Manual: the pages of docs/, which are built into the editor.
/// Returns the command that opens it.
QAction* installManual(Workbench& workbench);

}  // namespace ww
