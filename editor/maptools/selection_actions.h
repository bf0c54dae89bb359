#pragma once

#include "editor/maptools/stamp_tool.h"

namespace ww {

/// Adds cut, copy, paste, delete, select all and none, rotate and mirror to the Edit menu.
/// Returns the commands that rotate and mirror.
QList<QAction*> addSelectionActions(Workbench& bench, SelectionEditor& editor, StampTool& stampTool);

}  // namespace ww
