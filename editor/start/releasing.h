#pragma once

namespace ww {

class Workbench;

/// File > Release: checks the mod and writes the zip for its players.
void installReleasing(Workbench& workbench);

}  // namespace ww
