#pragma once

namespace ww {

class Workbench;

/// The 3D preview panel, editing in 3D, their commands, and the camera's mark on the map.
void installPreview(Workbench& workbench);

}  // namespace ww
