#pragma once

#include "tools/analysis/reach_options.h"
#include "tools/analysis/terrain.h"

namespace ww {

/// What holds of a tile in some order of play.
struct TileReach {
    bool reached : 1 = false;
    bool exposed : 1 = false;  ///< Reached, or in view behind blocking statics. Walls are not marked.
    bool pushed : 1 = false;
    bool landedOn : 1 = false;
    bool usesSwitch : 1 = false;  ///< The player can stand here and throw a switch.
    bool undecided : 1 = false;   ///< The search gave up before it could rule out getting here.
};

struct Push {
    TilePos wall;
    Direction direction = Direction::None;

    auto operator<=>(const Push&) const = default;
};

/// What every order of keys and pushes comes to, on one skill and with one travel.
struct Reach {
    Grid<TileReach> tiles;
    bool complete = true;         ///< False if the search gave up on some orders.
    bool restsOnEnemies = false;  ///< More may be within reach if enemies open locked doors.
    Verdict exit = Verdict::No;
    std::vector<Push> wayOut;      ///< Pushes that lead to the exit, in order.
    std::vector<Push> traps;       ///< Pushes that can shut the player off from every exit.
    std::vector<Push> mostPushes;  ///< The most that one play can make.
    int mostTreasures = 0;         ///< That one play can collect.
};

/// With no start, nothing is reached.
[[nodiscard]] Reach searchReach(const Terrain& terrain, const ReachOptions& options);

/// Adds to `tiles` whatever holds in `other`.
void mergeReach(Grid<TileReach>& tiles, const Grid<TileReach>& other);

}  // namespace ww
