#pragma once

namespace ww {

class PlayController;
class Workbench;

/// The Play-test panel: simulated players, their heat maps, and watching their runs.
void installPlaytest(Workbench& workbench, PlayController& player);

}  // namespace ww
