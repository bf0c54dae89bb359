#pragma once

#include "engine/sim/events.h"

#include <functional>

namespace ww {

/// Which pictures a set's VSWAP numbers but leaves out, as the shareware does. Sprites are in version 1.4's numbering.
struct SparseArt {
    std::function<bool(int page)> lacksWall;
    std::function<bool(int sprite)> lacksSprite;
};

/// Reports a fault if the player is looking at art that the set lacks, which stops the original. Call it after a step.
/// It is no part of step(), so that the art never changes the game.
void watchForMissingArt(const Definitions& definitions, const SparseArt& art, GameState& state, Events& events);

}  // namespace ww
