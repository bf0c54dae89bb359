#pragma once

#include "engine/replay/recording.h"

#include <functional>

namespace ww {

/// Is shown the level as it was set up, and then after each frame, with what happened in it.
using FrameObserver = std::function<void(const GameState& state, const Events& events)>;

/// Plays a recording until it runs out or the level ends, and returns the last state.
GameState playRecording(const Definitions& definitions, const Map& map, const Recording& recording,
                        const FrameObserver& observe = {});

}  // namespace ww
