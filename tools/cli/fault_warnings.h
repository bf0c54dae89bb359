#pragma once

#include "engine/replay/playback.h"
#include "tools/project/project.h"

namespace ww::cli {

void printFault(int frame, const Fault& fault);

/// Like playRecording, but prints a warning wherever the original would have quit or read stray memory.
GameState playWithWarnings(const Project& project, const Map& map, const Recording& recording,
                           const FrameObserver& observe = {});

}  // namespace ww::cli
