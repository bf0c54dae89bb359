#pragma once

namespace ww {

class Workbench;

/// Adds the palette, stamps, find and replace, and the inspector. The map tools must be installed first.
void installDrawingPanels(Workbench& bench);

}  // namespace ww
