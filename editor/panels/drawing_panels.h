#pragma once

namespace ww {

class MapTools;
class Workbench;

/// Adds the palette, stamps, find and replace, and the inspector. The map tools must be installed first.
void installDrawingPanels(Workbench& bench, const MapTools& tools);

}  // namespace ww
