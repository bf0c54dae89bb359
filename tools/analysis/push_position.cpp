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

/// Whether the player can go from one node to a neighbour of it.
bool leadsTo(const PushGraph& graph, int from, int to) {
    if (graph.nodes[from].isTeleporter())
        return std::ranges::count(graph.nodes[from].landings, to) > 0;
    return !graph.nodes[to].isTeleporter() || std::ranges::count(graph.nodes[to].entrances, from) > 0;
}

}  // namespace

PushPosition::PushPosition(std::shared_ptr<const PushGraph> graph)
    : m_graph(std::move(graph)), m_player(m_graph->start), m_keys(m_graph->keys) {
    for (const PushNode& node : m_graph->nodes) {
        const TerrainTile tile = node.terrain;
        const int wall = kCellWall | (tile.hollow ? kCellHollow : 0) | (tile.isSwitch ? kCellSwitch : 0);
        m_cells.push_back(static_cast<std::uint8_t>((tile.isPushwall() ? wall : 0) | (node.hasExit ? kCellExit : 0) |
                                                    (node.treasures > 0 ? kCellTreasure : 0)));
        m_locks |= tile.lock;
    }
    for (const PushMove& move : m_graph->moves)
        m_cells[move.wall] |= kCellMarker;
}

bool PushPosition::isOpen(int node, int keys) const {
    const TerrainTile tile = m_graph->nodes[node].terrain;
    const bool isScenery = tile.solid && !tile.wall && !tile.door;
    return !has(node, kCellOutOfPlay) && (!has(node, kCellWall) || has(node, kCellHollow)) && !isScenery &&
           (tile.lock & ~keys) == 0;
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
    const auto visit = [&](int here, const std::vector<int>& nodes) {
        for (const int next : nodes) {
            if (seen[next] == 0 && enters(next) &&
                (pastEndings || !m_graph->hasTeleporters || leadsTo(*m_graph, here, next))) {
                seen[next] = 1;
                found.push_back(next);
            }
        }
    };
    bool crossedHub = false;
    for (std::size_t done = 0; done < found.size();) {
        const int node = found[done++];
        if (pastEndings || !m_graph->nodes[node].terrain.endsLevel)
            visit(node, m_graph->nodes[node].neighbours);
        if (has(node, kCellDoorstep) && !std::exchange(crossedHub, true))
            visit(node, m_doorsteps);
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
        if (!m_graph->nodes[node].terrain.endsLevel && !m_graph->hasTeleporters)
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

bool PushPosition::hasMarker(int number) const {
    const auto node = std::ranges::lower_bound(m_graph->nodes, number, {}, &PushNode::number);
    return node != m_graph->nodes.end() && node->number == number &&
           has(static_cast<int>(node - m_graph->nodes.begin()), kCellMarker);
}

std::vector<int> PushPosition::identity() const {
    std::vector<int> identity{m_graph->nodes[m_player].number, m_keys};
    for (int node = 0; node < std::ssize(m_cells); ++node) {
        if (!has(node, kCellOutOfPlay))
            identity.push_back(m_graph->nodes[node].number << 8 | m_cells[node]);
    }
    return identity;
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
    const auto isSafe = [&](int node) {
        return threatened[node] == 0 && !m_graph->nodes[node].isTeleporter() && isOpen(node, m_keys);
    };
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
               node.isTeleporter() || (!goalIsSafe && has(number, kCellExit | kCellSwitch));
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
        branch.movesLeft.push_back(number);
        if (inRegion[move.stand] != 0 && has(move.wall, kCellWall) &&
            !has(move.track.front(), kCellWall | kCellOutOfPlay))
            branch.moves.push_back(number);
    }
    return split;
}

int PushPosition::push(const PushMove& move) {
    const auto end = std::ranges::find_if(move.track, [&](int node) { return has(node, kCellWall | kCellOutOfPlay); });
    const int landing = *std::prev(end);
    const bool isJamb =
        m_graph->nodes[move.wall].terrain.jamb && keepsJambMark(static_cast<int>(end - move.track.begin()));
    const bool keepsSwitch = has(move.wall, kCellSwitch) && !isJamb;
    m_cells[move.wall] &= ~(kCellWall | kCellHollow | kCellSwitch | kCellMarker);
    m_cells[landing] |= kCellWall | (keepsSwitch ? kCellSwitch : 0);
    m_player = move.stand;

    const PushNode& rest = m_graph->nodes[landing];
    if (keepsSwitch && !rest.terrain.marker) {
        for (const int side : rest.westAndEast) {
            if (side != kNoNode)
                m_cells[side] |= kCellExit;
        }
    }
    return landing;
}

void PushPosition::drop(const PushBranch& branch) {
    for (const int node : branch.nodes)
        m_cells[node] = kCellOutOfPlay;
}

PushPosition PushPosition::within(const PushBranch& branch, const std::vector<std::uint8_t>& hub) const {
    std::vector<int> doorsteps;
    for (const int node : branch.nodes) {
        std::ranges::copy_if(m_graph->nodes[node].neighbours, std::back_inserter(doorsteps),
                             [&](int next) { return hub[next] != 0 && !m_graph->nodes[next].terrain.endsLevel; });
    }
    std::ranges::sort(doorsteps);
    doorsteps.erase(std::ranges::unique(doorsteps).begin(), doorsteps.end());
    std::vector<int> nodes = branch.nodes;
    nodes.insert(nodes.end(), doorsteps.begin(), doorsteps.end());
    std::ranges::sort(nodes);

    PushPosition part;
    part.m_graph = std::make_shared<PushGraph>(partOf(*m_graph, nodes, doorsteps, branch.movesLeft));
    part.m_keys = m_keys;
    part.m_locks = m_locks;
    for (const int node : nodes) {
        if (hub[node] != 0 || (doorsteps.empty() && node == m_player))
            part.m_player = static_cast<int>(part.m_cells.size());
        if (hub[node] != 0)
            part.m_doorsteps.push_back(part.m_player);
        part.m_cells.push_back(hub[node] != 0 ? kCellDoorstep : m_cells[node]);
    }
    return part;
}

}  // namespace ww
