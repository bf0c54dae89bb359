#pragma once

namespace ww {

class DrawingOptions;
class Workbench;

/// Adds the commands that choose between floors and ceilings, and keeps the brushes and the map on the chosen one.
void addFlatCommands(Workbench& bench, DrawingOptions& options);

}  // namespace ww
