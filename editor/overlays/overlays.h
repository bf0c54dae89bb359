#pragma once

namespace ww {

class Workbench;

/// Areas, shared codes, door links, ambushes and patrols over the map, each with a toggle, and their legend.
void installOverlays(Workbench& workbench);

}  // namespace ww
