#pragma once

namespace ww {

class SetFiles;
class Workbench;

/// File > Release: checks the mod and writes the zip for its players.
void installReleasing(Workbench& workbench, SetFiles& files);

}  // namespace ww
