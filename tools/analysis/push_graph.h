#pragma once

#include "tools/analysis/terrain.h"

namespace ww {

constexpr int kNoNode = -1;

/// One tile whose state matters, or a whole stretch of floor and plain doors that no pushwall can touch.
struct PushNode {
    TilePos tile;  ///< The first in reading order.
    TerrainTile terrain;
    int keys = 0;
    int treasures = 0;
    bool hasExit = false;  ///< The level can be ended from here, wherever the pushwalls are.
    std::vector<int> neighbours;
    std::array<int, 2> westAndEast{kNoNode, kNoNode};  ///< Of its first tile: where a switch on it is used from.
    int number = kNoNode;                              ///< In the whole map's graph, which a part of it keeps.
    /// Only for a teleporter, whose `neighbours` are both of these: the nodes that it is entered from, and leads to.
    std::vector<int> entrances;
    std::vector<int> landings;

    [[nodiscard]] bool isTeleporter() const { return !landings.empty(); }
};

/// One way in which one pushwall might be pushed. Its numbers are nodes.
struct PushMove {
    int wall = kNoNode;
    int stand = kNoNode;
    Direction direction = Direction::None;
    std::vector<int> track;  ///< As far as it goes if no other pushwall is in the way.
    /// It opens a place that has no other way in, and affects nothing else. So it is never wrong to make at once.
    bool harmless = false;
    int number = -1;  ///< In the whole map's graph.
};

/// A terrain boiled down to the few places that the order of play can affect.
struct PushGraph {
    Grid<int> nodeAt;  ///< kNoNode where the player can never be.
    std::vector<PushNode> nodes;
    std::vector<PushMove> moves;
    int start = kNoNode;
    int keys = 0;                 ///< Held from the start.
    bool hasTeleporters = false;  ///< So the player cannot always go back the way that he came.
};

/// The terrain must have a start.
[[nodiscard]] PushGraph buildPushGraph(const Terrain& terrain, int travel);

/// Some nodes and moves as a graph of their own, with no `nodeAt`, so that work on it costs only as much as it is
/// large. `nodes` are in rising order. Those of `border` are among them, and are joined only to the others.
[[nodiscard]] PushGraph partOf(const PushGraph& graph, const std::vector<int>& nodes, const std::vector<int>& border,
                               const std::vector<int>& moves);

}  // namespace ww
