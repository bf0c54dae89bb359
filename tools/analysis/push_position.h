#pragma once

#include "tools/analysis/push_graph.h"

#include <memory>

namespace ww {

/// A part of a position that touches the rest only through the hub, so that its pushes cannot affect another's.
struct PushBranch {
    std::vector<int> nodes;
    std::vector<int> moves;      ///< Those that can be made now.
    std::vector<int> movesLeft;  ///< With those that cannot be made yet.
    /// It holds or waits for a key, or holds the only way to the goal. Otherwise it can be played out by itself.
    bool essential = false;
};

/// A position taken apart. The hub is floor that the player can get to and that no wall can ever divide.
struct PushSplit {
    std::vector<std::uint8_t> hub;
    std::vector<PushBranch> branches;
};

/// One moment of play on a PushGraph, or on a part of one. Its goal is an exit, or the way back out of that part.
class PushPosition {
public:
    explicit PushPosition(std::shared_ptr<const PushGraph> graph);

    /// What the numbers of its nodes and moves refer to.
    [[nodiscard]] const PushGraph& graph() const { return *m_graph; }

    /// Walks everywhere that needs no push, and returns the number of treasures picked up on the way.
    int explore();
    /// After explore(): where the player can be, and whether that includes the goal.
    [[nodiscard]] const std::vector<int>& region() const { return m_region; }
    [[nodiscard]] bool atGoal() const;
    /// Whether a switch that was pushed here can now be used from `node`.
    [[nodiscard]] bool hasPushedSwitchBeside(int node) const;
    /// Whether the marker on a node of the whole map's graph is in play and has not been used.
    [[nodiscard]] bool hasMarker(int number) const;
    /// Equal for positions that have the same future.
    [[nodiscard]] std::vector<int> identity() const;
    [[nodiscard]] PushSplit split() const;
    /// The nodes that further play might get to, erring on the side of too many.
    [[nodiscard]] std::vector<int> prospects() const;

    /// Returns the node on which the wall comes to rest.
    int push(const PushMove& move);
    /// Takes a branch out of play.
    void drop(const PushBranch& branch);
    /// The position within one branch, entered from the hub and with the hub as its goal.
    [[nodiscard]] PushPosition within(const PushBranch& branch, const std::vector<std::uint8_t>& hub) const;

private:
    PushPosition() = default;

    [[nodiscard]] bool has(int node, int flags) const { return (m_cells[node] & flags) != 0; }
    [[nodiscard]] bool isOpen(int node, int keys) const;
    [[nodiscard]] bool mayOpen(int node, int keys) const;
    [[nodiscard]] int keysInPlay() const;
    [[nodiscard]] std::vector<std::uint8_t> threatenedNodes() const;
    [[nodiscard]] std::vector<std::uint8_t> findHub(const std::vector<std::uint8_t>& threatened) const;
    template <typename Predicate>
    std::vector<int> flood(int from, std::vector<std::uint8_t>& seen, bool pastEndings, Predicate enters) const;

    std::shared_ptr<const PushGraph> m_graph;
    std::vector<std::uint8_t> m_cells;  ///< Flags for each node.
    std::vector<int> m_doorsteps;       ///< Nodes of the hub around this part, all of which are joined.
    std::vector<int> m_region;
    int m_player = 0;
    int m_keys = 0;
    int m_locks = 0;  ///< The key bits that some door needs.
};

}  // namespace ww
