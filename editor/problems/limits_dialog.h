#pragma once

namespace ww {

class Workbench;

/// Asks what the mod's own executable can hold, and makes that the checker's target, as one undo step.
void askForLimits(Workbench& workbench);

}  // namespace ww
