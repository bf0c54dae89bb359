#include "tools/analysis/push_position.h"

#include <utility>

namespace ww {
namespace {

constexpr std::uint8_t kCellWall = 1;
constexpr std::uint8_t kCellHollow = 2;
constexpr std::uint8_t kCellSwitch = 4;
constexpr std::uint8_t kCellMarker = 8;  // Not used yet.
constexpr std::uint8_t kCellTreasure = 16;
constexpr std::uint8_t kCellExit = 32;
constexpr std::uint8_t kCellDoorstep = 64;
constexpr std::uint8_t kCellOutOfPlay = 128;

}  // namespace

PushPosition::PushPosition(const PushGraph& graph, int keys) : m_graph(&graph), m_player(graph.start), m_keys(keys) {
    for (const PushNode& node : graph.nodes) {
        const TerrainTile tile = node.terrain;
        const int wall = kCellWall | (tile.hollow ? kCellHollow : 0) | (tile.isSwitch ? kCellSwitch : 0);
        m_cells.push_back(static_cast<std::uint8_t>((tile.isPushwall() ? wall : 0) | (node.hasExit ? kCellExit : 0) |
                                                    (node.treasures > 0 ? kCellTreasure : 0)));
        m_locks |= tile.lock;
    }
    for (const PushMove& move : graph.moves)
        m_cells[move.wall] |= kCellMarker;
}

bool PushPosition::isOpen(int node, int keys) const {
    return !has(node, kCellOutOfPlay) && (!has(node, kCellWall) || has(node, kCellHollow)) &&
           (m_graph->nodes[node].terrain.lock & ~keys) == 0;
}

bool PushPosition::mayOpen(int node, int keys) const {
    return isOpen(node, keys) || has(node, kCellMarker);
}

int PushPosition::keysInPlay() const {
    int keys = m_keys;
    for (int node = 0; node < std::ssize(m_cells); ++node)
        keys |= has(node, kCellOutOfPlay) ? 0 : m_graph->nodes[node].keys;
    return keys;
}

template <typename Predicate>
std::vector<int> PushPosition::flood(int from, std::vector<std::uint8_t>& seen, bool pastEndings,
                                     Predicate enters) const {
    std::vector<int> found{from};
    seen[from] = 1;
    const auto visit = [&](const std::vector<int>& nodes) {
        for (const int next : nodes) {
            if (seen[next] == 0 && enters(next)) {
                seen[next] = 1;
                found.push_back(next);
            }
        }
    };
    bool crossedHub = false;
    for (std::size_t done = 0; done < found.size();) {
        const int node = found[done++];
        if (pastEndings || !m_graph->nodes[node].terrain.endsLevel)
            visit(m_graph->nodes[node].neighbours);
        if (has(node, kCellDoorstep) && !std::exchange(crossedHub, true))
            visit(m_doorsteps);
    }
    return found;
}

int PushPosition::explore() {
    for (int keysBefore = -1; keysBefore != m_keys;) {
        keysBefore = m_keys;
        std::vector<std::uint8_t> seen(m_cells.size());
        m_region = flood(m_player, seen, false, [&](int node) { return isOpen(node, m_keys); });
        for (const int node : m_region)
            m_keys |= m_graph->nodes[node].keys & m_locks;
    }
    int treasures = 0;
    for (const int node : m_region) {
        treasures += has(node, kCellTreasure) ? m_graph->nodes[node].treasures : 0;
        m_cells[node] &= ~kCellTreasure;
        if (!m_graph->nodes[node].terrain.endsLevel)
            m_player = std::min(m_player, node);
    }
    return treasures;
}

bool PushPosition::atGoal() const {
    return std::ranges::any_of(m_region, [&](int node) { return has(node, kCellExit | kCellDoorstep); });
}

bool PushPosition::hasPushedSwitchBeside(int node) const {
    return has(node, kCellExit) && !m_graph->nodes[node].hasExit;
}

bool PushPosition::hasMarker(int node) const {
    return has(node, kCellMarker);
}

std::string PushPosition::identity() const {
    return std::string(m_cells.begin(), m_cells.end()) + std::to_string(m_player) + ' ' + std::to_string(m_keys);
}

std::vector<int> PushPosition::prospects() const {
    std::vector<std::uint8_t> seen(m_cells.size());
    return flood(m_player, seen, false, [&, keys = keysInPlay()](int node) { return mayOpen(node, keys); });
}

std::vector<std::uint8_t> PushPosition::threatenedNodes() const {
    std::vector<std::uint8_t> threatened(m_cells.size());
    for (const PushMove& move : m_graph->moves) {
        if (!has(move.wall, kCellMarker))
            continue;
        threatened[move.wall] = 1;
        if (!mayOpen(move.stand, ~0))
            continue;
        for (const int node : move.track) {
            if (has(node, kCellWall | kCellOutOfPlay) && !has(node, kCellMarker))
                break;
            threatened[node] = 1;
        }
    }
    return threatened;
}

std::vector<std::uint8_t> PushPosition::findHub(const std::vector<std::uint8_t>& threatened) const {
    const auto isSafe = [&](int node) { return threatened[node] == 0 && isOpen(node, m_keys); };
    // Any safe part of the region would do. The one with the goal, or the most ways out, leaves the least to search.
    std::vector<std::uint8_t> seen(m_cells.size());
    std::vector<int> best;
    std::size_t bestMerit = 0;
    for (const int first : m_region) {
        if (seen[first] != 0 || !isSafe(first) || m_graph->nodes[first].terrain.endsLevel)
            continue;
        std::vector<int> part = flood(first, seen, false, isSafe);
        std::size_t merit = 0;
        for (const int node : part) {
            merit += has(node, kCellDoorstep) ? 16 * m_cells.size() : has(node, kCellExit) ? m_cells.size() : 0;
            merit += m_graph->nodes[node].neighbours.size();
        }
        if (merit > bestMerit) {
            bestMerit = merit;
            best = std::move(part);
        }
    }
    std::vector<std::uint8_t> hub(m_cells.size());
    for (const int node : best)
        hub[node] = 1;
    return hub;
}

PushSplit PushPosition::split() const {
    PushSplit split{findHub(threatenedNodes()), {}};
    const bool goalIsSafe = std::ranges::any_of(
        m_region, [&](int node) { return split.hub[node] != 0 && has(node, kCellExit | kCellDoorstep); });
    const int keys = keysInPlay();
    const auto isEssential = [&](int number) {
        const PushNode& node = m_graph->nodes[number];
        return ((node.keys | node.terrain.lock) & m_locks & ~m_keys) != 0 || has(number, kCellDoorstep) ||
               (!goalIsSafe && has(number, kCellExit | kCellSwitch));
    };

    std::vector<std::uint8_t> seen = split.hub;
    std::vector<int> branchOf(m_cells.size());
    for (int first = 0; first < std::ssize(m_cells); ++first) {
        if (seen[first] != 0 || !mayOpen(first, keys))
            continue;
        PushBranch branch{.nodes = flood(first, seen, true, [&](int node) { return mayOpen(node, keys); })};
        branch.essential = std::ranges::any_of(branch.nodes, isEssential);
        for (const int node : branch.nodes)
            branchOf[node] = static_cast<int>(split.branches.size());
        split.branches.push_back(std::move(branch));
    }

    std::vector<std::uint8_t> inRegion(m_cells.size());
    for (const int node : m_region)
        inRegion[node] = 1;
    for (int number = 0; number < std::ssize(m_graph->moves); ++number) {
        const PushMove& move = m_graph->moves[number];
        if (!has(move.wall, kCellMarker))
            continue;
        PushBranch& branch = split.branches[branchOf[move.wall]];
        ++branch.movesLeft;
        if (inRegion[move.stand] != 0 && has(move.wall, kCellWall) &&
            !has(move.track.front(), kCellWall | kCellOutOfPlay))
            branch.moves.push_back(number);
    }
    return split;
}

int PushPosition::push(const PushMove& move) {
    const auto end = std::ranges::find_if(move.track, [&](int node) { return has(node, kCellWall | kCellOutOfPlay); });
    const int landing = *std::prev(end);
    // A jamb's flag, which disables a switch, goes with the wall for the first tile only.
    const bool keepsSwitch =
        has(move.wall, kCellSwitch) && (!m_graph->nodes[move.wall].terrain.jamb || landing != move.track.front());
    m_cells[move.wall] &= ~(kCellWall | kCellHollow | kCellSwitch | kCellMarker);
    m_cells[landing] |= kCellWall | (keepsSwitch ? kCellSwitch : 0);
    m_player = move.stand;

    const PushNode& rest = m_graph->nodes[landing];
    if (keepsSwitch && !rest.terrain.marker) {
        for (const TilePos side : {rest.tile - TilePos{1, 0}, rest.tile + TilePos{1, 0}}) {
            if (const int node = m_graph->nodeAt.valueOr(side, kNoNode); node != kNoNode)
                m_cells[node] |= kCellExit;
        }
    }
    return landing;
}

void PushPosition::drop(const PushBranch& branch) {
    for (const int node : branch.nodes)
        m_cells[node] = kCellOutOfPlay;
}

PushPosition PushPosition::within(const PushBranch& branch, const std::vector<std::uint8_t>& hub) const {
    PushPosition part = *this;
    std::ranges::fill(part.m_cells, kCellOutOfPlay);
    part.m_doorsteps.clear();
    for (const int node : branch.nodes) {
        part.m_cells[node] = m_cells[node];
        for (const int next : m_graph->nodes[node].neighbours) {
            if (hub[next] != 0 && !m_graph->nodes[next].terrain.endsLevel && !part.has(next, kCellDoorstep)) {
                part.m_cells[next] = kCellDoorstep;
                part.m_doorsteps.push_back(next);
                part.m_player = next;
            }
        }
    }
    return part;
}

}  // namespace ww
