#pragma once

namespace ww {

class Workbench;

/// Prove Finishable: solves the current map, draws the route, and offers to play the run.
void installProof(Workbench& workbench);

}  // namespace ww
