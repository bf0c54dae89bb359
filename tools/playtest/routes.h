#pragma once

#include "tools/playtest/knowledge.h"

#include <limits>

namespace ww::playtest {

/// Tiles that share edges, from the player's on, except that a teleporter is followed by where it leads.
using Route = std::vector<TilePos>;

constexpr int kAnyDistance = std::numeric_limits<int>::max() / 2;
constexpr int kNoGoal = -1;

struct RouteLimits {
    int furthest = kAnyDistance;
    bool usesTeleporters = true;
};

/// The way, over tiles that he knows, to the goal with the least distance and penalty together. Empty if there is none.
/// `penaltyOf(tile, distance)` is kNoGoal for any other tile.
template <typename Penalty>
[[nodiscard]] Route findRoute(const Knowledge& known, RouteLimits limits, Penalty penaltyOf) {
    constexpr int kDoorDelay = 3;
    constexpr int kHazardDelay = 6;
    struct Node {
        TilePos tile;
        int parent = -1;
        int distance = 0;
        int delay = 0;           ///< A slow tile goes to the back of the queue this many times.
        bool isLanding = false;  ///< A pad works when he walks into it, but not when he starts or lands on it.
    };
    enum Arrival : std::uint8_t { OnFoot = 1, ByLanding = 2 };
    Grid<std::uint8_t> queued(known.tiles.width(), known.tiles.height());
    if (!queued.contains(known.self.tile))
        return {};
    std::vector<Node> nodes;
    nodes.reserve(256);
    const auto enqueue = [&](TilePos tile, Arrival arrival, int parent, int distance) {
        const KnownTile& next = known.tiles[tile];
        const int mark = next.device == Device::Teleporter ? arrival : OnFoot;
        if ((queued[tile] & mark) != 0)
            return;
        queued[tile] |= mark;
        const int delay = (next.isShut ? kDoorDelay : 0) + (next.avoidedUntil > known.now ? kHazardDelay : 0);
        nodes.push_back({tile, parent, distance, parent < 0 ? 0 : delay, arrival == ByLanding});
    };
    enqueue(known.self.tile, ByLanding, -1, 0);

    int best = -1;
    int bestCost = kAnyDistance;
    for (int index = 0; index < std::ssize(nodes); ++index) {
        const Node node = nodes[index];
        if (node.distance >= bestCost || node.distance > limits.furthest)
            break;
        if (node.delay > 0) {
            nodes.push_back({node.tile, node.parent, node.distance + 1, node.delay - 1, node.isLanding});
            continue;
        }
        if (const int penalty = penaltyOf(node.tile, node.distance);
            penalty != kNoGoal && node.distance + penalty < bestCost)
            std::tie(best, bestCost) = std::pair{index, node.distance + penalty};
        const Device device = known.tiles[node.tile].device;
        if (device == Device::Teleporter && !node.isLanding) {
            if (const auto way = known.teleports.find(node.tile);
                way != known.teleports.end() && limits.usesTeleporters)
                enqueue(way->second, ByLanding, index, node.distance + 1);
        } else if (device != Device::Exit || index == 0) {
            for (const Direction side : kCardinalDirections) {
                if (const TilePos next = node.tile + stepOf(side); known.canEnter(next))
                    enqueue(next, OnFoot, index, node.distance + 1);
            }
        }
    }
    Route route;
    for (int index = best; index >= 0; index = nodes[index].parent)
        route.push_back(nodes[index].tile);
    std::ranges::reverse(route);
    return route;
}

}  // namespace ww::playtest
