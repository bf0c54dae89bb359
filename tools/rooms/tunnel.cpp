#include "tools/rooms/tunnel.h"

#include <limits>
#include <queue>

namespace ww {
namespace {

constexpr int kTileCost = 10;
constexpr int kHintedTileCost = 1;
constexpr int kBendCost = 15;
constexpr int kMissCost = 16;
/// How far a tunnel strays from the rectangle round its ends.
constexpr int kLongestDetour = 12;

int walkBetween(TilePos one, TilePos other) {
    return std::abs(one.x - other.x) + std::abs(one.y - other.y);
}

/// Whether digging out `pos` breaks into anything on a tile that `mayTouch` refuses.
template <typename Predicate>
bool breaksIn(const Ground& ground, TilePos pos, Predicate mayTouch) {
    for (const TilePos other : around(pos)) {
        const bool sharesEdge = (other.x == pos.x) != (other.y == pos.y);
        if (other != pos && (ground.isOpen(other) || (sharesEdge && !ground.isPlainWall(other))) && !mayTouch(other))
            return true;
    }
    return false;
}

class TunnelSearch {
public:
    TunnelSearch(const Ground& ground, const TunnelRequest& request)
        : m_ground(ground), m_request(request), m_hint(ground.map, request.hint) {
        TileList extent = request.hint;
        for (const TunnelRequest::Start& start : request.starts)
            extent.push_back(start.tile);
        const TileList& target = request.target.tiles();
        extent.push_back(request.aim ? *request.aim : std::ranges::min(target, {}, [&](TilePos pos) {
            return walkBetween(pos, extent.front());
        }));
        m_bounds = boundsOf(extent).grown(kLongestDetour).clippedTo(ground.map.tiles().grown(-1));
        m_reached.resize(static_cast<std::size_t>(std::max(0, m_bounds.width()) * std::max(0, m_bounds.height())) * 4);
    }

    TileList run() {
        for (const TunnelRequest::Start& start : m_request.starts) {
            if (canEnter(start.tile, start.heading, true))
                reach(start.tile, start.heading, start.cost, kNone);
        }
        int best = kNone;
        int bestCost = std::numeric_limits<int>::max();
        while (!m_open.empty() && m_open.top().first < bestCost) {
            const auto [cost, index] = m_open.top();
            m_open.pop();
            if (cost > m_reached[index].cost)
                continue;
            const TilePos tile = tileAt(index);
            const Direction heading = kCardinalDirections[index % 4];
            if (isEnd(tile, heading)) {
                const int total = cost + (m_request.aim ? kMissCost * walkBetween(tile, *m_request.aim) : 0);
                if (total < bestCost)
                    std::tie(best, bestCost) = std::pair(index, total);
                continue;
            }
            for (const int turn : {0, 2, -2}) {
                const Direction onward = turned(heading, turn);
                if (canEnter(tile + stepOf(onward), onward, false))
                    reach(tile + stepOf(onward), onward, cost + (turn == 0 ? 0 : kBendCost), index);
            }
        }
        TileList path;
        for (int index = best; index != kNone; index = m_reached[index].from)
            path.push_back(tileAt(index));
        std::ranges::reverse(path);
        return path;
    }

private:
    static constexpr int kNone = -1;

    struct Reached {
        int cost = std::numeric_limits<int>::max();
        int from = kNone;
    };

    [[nodiscard]] TilePos tileAt(int index) const {
        return m_bounds.first + TilePos{index / 4 % m_bounds.width(), index / 4 / m_bounds.width()};
    }

    void reach(TilePos tile, Direction heading, int cost, int from) {
        const TilePos offset = tile - m_bounds.first;
        const int index = (offset.y * m_bounds.width() + offset.x) * 4 + static_cast<int>(heading) / 2;
        cost += m_hint.has(tile) ? kHintedTileCost : kTileCost;
        if (cost < m_reached[index].cost) {
            m_reached[index] = {cost, from};
            m_open.emplace(cost, index);
        }
    }

    [[nodiscard]] bool canEnter(TilePos tile, Direction heading, bool isFirst) const {
        if (!m_bounds.contains(tile) || !m_ground.isPlainWall(tile))
            return false;
        for (const TilePos side : {tile + stepOf(heading), tile - stepOf(heading)}) {
            if (m_request.squareEnds && m_ground.tile(side).kind == TileKind::Ambush)
                return false;
        }
        const TileMask& source = m_request.source;
        const TileMask& target = m_request.target;
        return !breaksIn(m_ground, tile, [&](TilePos other) {
            if (!m_request.squareEnds)
                return source.has(other) || target.has(other);
            const int ahead = distanceAlong(heading, other - tile);
            return (ahead < 0 && isFirst && source.has(other)) ||
                   (ahead > 0 && target.has(other) && target.has(tile + stepOf(heading)));
        });
    }

    [[nodiscard]] bool isEnd(TilePos tile, Direction heading) const {
        const TileMask& target = m_request.target;
        if (target.tiles().empty())
            return tile == m_request.aim;
        if (m_request.squareEnds)
            return target.has(tile + stepOf(heading));
        return std::ranges::any_of(kCardinalDirections,
                                   [&](Direction side) { return target.has(tile + stepOf(side)); });
    }

    const Ground& m_ground;
    const TunnelRequest& m_request;
    TileMask m_hint;
    TileRect m_bounds;
    std::vector<Reached> m_reached;  ///< Four for each tile of the bounds, by heading.
    std::priority_queue<std::pair<int, int>, std::vector<std::pair<int, int>>, std::greater<>> m_open;
};

}  // namespace

std::vector<TunnelRequest::Start> startsFrom(const Ground& ground, const TileMask& floor, TilePos near) {
    std::vector<TunnelRequest::Start> starts;
    for (const TilePos pos : floor.tiles()) {
        for (const Direction side : kCardinalDirections) {
            if (const TilePos wall = pos + stepOf(side); ground.isPlainWall(wall))
                starts.push_back({wall, side, kMissCost * walkBetween(wall, near)});
        }
    }
    return starts;
}

TileList findTunnel(const Ground& ground, const TunnelRequest& request) {
    return request.starts.empty() ? TileList{} : TunnelSearch(ground, request).run();
}

bool isDeepInRock(const Ground& ground, TilePos pos, const TileMask& own) {
    return ground.isInside(pos) && ground.isPlainWall(pos) &&
           !breaksIn(ground, pos, [&](TilePos other) { return own.has(other); });
}

}  // namespace ww
