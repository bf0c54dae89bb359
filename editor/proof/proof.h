#pragma once

namespace ww {

class PlayController;
class Workbench;

/// Prove Finishable and Prove Survivable: each solves the current map, draws the route, and offers to play the run.
void installProof(Workbench& workbench, PlayController& player);

}  // namespace ww
