#pragma once

#include "editor/assets/asset_tool.h"

#include <QList>

namespace ww {

class Workbench;

/// The command that opens the pixel editor's window. `shared` are such as undo, save and play, which work there too.
[[nodiscard]] AssetTool installPixelEditor(Workbench& workbench, const QList<QAction*>& shared);

}  // namespace ww
