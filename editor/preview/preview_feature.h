#pragma once

namespace ww {

class Workbench;

/// The 3D preview panel, its commands, and its camera's mark on the map.
void installPreview(Workbench& workbench);

}  // namespace ww
