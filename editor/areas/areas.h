#pragma once

namespace ww {

class Workbench;

/// The commands that assign floor codes, the list and graph of areas, and the sound preview.
void installAreas(Workbench& workbench);

}  // namespace ww
