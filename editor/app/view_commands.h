#pragma once

namespace ww {

class Workbench;

/// Zoom, grid, textures or symbols, the skill shown, and going to a tile.
void installViewCommands(Workbench& workbench);

}  // namespace ww
