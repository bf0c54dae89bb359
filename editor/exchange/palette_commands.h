#pragma once

namespace ww {

class Workbench;

/// Adds the commands that import a palette, and offers the one in a mod's program when the mod is opened.
void installPaletteCommands(Workbench& workbench);

}  // namespace ww
