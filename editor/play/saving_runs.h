#pragma once

#include "engine/replay/recording.h"

namespace ww {

class Workbench;

/// Asks for a file, and writes a run there as inputs or, if that is offered and chosen, as a demo.
void saveRun(Workbench& workbench, const Recording& run, bool offersDemo);

}  // namespace ww
