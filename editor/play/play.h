#pragma once

namespace ww {

class Workbench;

/// Playing the map in the window, with the live map, rewinding, recordings and other engines.
void installPlay(Workbench& workbench);

}  // namespace ww
