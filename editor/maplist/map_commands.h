#pragma once

namespace ww {

class Workbench;

/// The Maps panel, and the commands that add, duplicate, rename, reorder, resize and delete maps.
void installMapList(Workbench& workbench);

}  // namespace ww
