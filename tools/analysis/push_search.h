#pragma once

#include "tools/analysis/push_graph.h"
#include "tools/analysis/reach_options.h"

namespace ww {

/// What holds of a node in some order of play.
struct NodeFacts {
    bool reached = false;
    bool pushed = false;
    bool landedOn = false;
    bool besidePushedSwitch = false;
    bool unsearched = false;  ///< The search gave up on orders of play that might have got here.
};

/// The most pushes, and the most treasures, that one play can get. They need not come from the same play.
struct Haul {
    std::vector<int> moves;
    int treasures = 0;
};

struct PushSearchResult {
    std::vector<NodeFacts> nodes;
    bool complete = true;
    std::optional<std::vector<int>> wayOut;  ///< The moves that lead to an exit.
    std::vector<int> traps;                  ///< Moves that can turn a level that has a way out into one without.
    Haul best;
};

/// Tries every order of pushes that can matter. Parts of the map that cannot affect each other are searched one by
/// one, so their costs add up instead of multiplying.
[[nodiscard]] PushSearchResult searchPushes(const PushGraph& graph, ReachOptions options);

}  // namespace ww
