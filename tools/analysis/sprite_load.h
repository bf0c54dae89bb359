#pragma once

#include "engine/sim/game_state.h"
#include "tools/analysis/reachability.h"

namespace ww {

/// The busiest view from one tile.
struct SpriteLoad {
    int sprites = 0;
    int angle = 0;  ///< Degrees anticlockwise from east.
};

/// For each tile that is reached, the most statics and actors in one 72-degree view from its centre, in a level as
/// startLevel left it: doors shut and everyone at their post. Places that hold no more than `ignoreUpTo` sprites in all
/// are left at 0, which saves most of the work.
[[nodiscard]] Grid<SpriteLoad> measureSpriteLoad(const GameState& level, const Grid<TileReach>& reach,
                                                 int ignoreUpTo = 0, const std::function<bool()>& cancelled = {});

}  // namespace ww
