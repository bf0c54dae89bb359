#pragma once

#include "editor/assets/asset_tool.h"

namespace ww {

class Workbench;

/// The commands that work on many sprites at once: importing and exporting sheets, GIFs, and recolouring.
[[nodiscard]] std::vector<AssetTool> sheetTools(Workbench& workbench);

}  // namespace ww
