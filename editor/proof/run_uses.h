// What a mortal proof gives a mod. Each is one undo step.
#pragma once

#include "engine/replay/recording.h"

namespace ww {

class Workbench;

/// Of the current map.
void setParTime(Workbench& workbench, int seconds);
/// Asks which of the set's demos the run is to replace.
void useAsAttractDemo(Workbench& workbench, const Recording& run);

}  // namespace ww
