#include "tools/analysis/push_graph.h"

namespace ww {
namespace {

struct Slide {
    TilePos wall;
    Direction direction = Direction::None;
    std::vector<TilePos> track;
};

/// Every push that is possible if the other pushwalls have got out of the way.
std::vector<Slide> possibleSlides(const Terrain& terrain, int travel) {
    std::vector<Slide> slides;
    for (const TilePos pos : terrain.tiles.tiles()) {
        if (!terrain.tiles[pos].marker)
            continue;
        for (const Direction direction : kCardinalDirections) {
            const TerrainTile stand = terrain.at(pos - stepOf(direction));
            if ((stand.solid && !stand.marker) || stand.endsLevel)
                continue;
            Slide slide{pos, direction,
                        trackOf(pos, direction, terrain.tiles[pos].travelFor(direction, travel),
                                [&](TilePos next) { return terrain.at(next).stopsWalls && !terrain.at(next).marker; })};
            if (!slide.track.empty())
                slides.push_back(std::move(slide));
        }
    }
    // A marker on floor works only once another wall has come to rest on it.
    Grid<std::uint8_t> swept(terrain.tiles.width(), terrain.tiles.height());
    for (const Slide& slide : slides) {
        for (const TilePos pos : slide.track)
            swept[pos] = 1;
    }
    std::erase_if(
        slides, [&](const Slide& slide) { return !terrain.tiles[slide.wall].isPushwall() && swept[slide.wall] == 0; });
    return slides;
}

void addNodes(const Terrain& terrain, const Grid<std::uint8_t>& changing, PushGraph& graph) {
    const auto isPlain = [&](TilePos pos) {
        const TerrainTile tile = terrain.at(pos);
        return !tile.solid && tile.lock == 0 && !tile.endsLevel && changing[pos] == 0 &&
               !terrain.teleports.contains(pos);
    };
    const Grid<std::uint8_t> bossInRange = terrain.firingGround(terrain.finalBosses());
    std::vector<TilePos> pending;
    for (const TilePos first : terrain.tiles.tiles()) {
        if (graph.nodeAt[first] != kNoNode || (terrain.tiles[first].solid && changing[first] == 0))
            continue;
        const int number = static_cast<int>(graph.nodes.size());
        PushNode node{
            .tile = first, .terrain = isPlain(first) ? TerrainTile{} : terrain.tiles[first], .number = number};
        graph.nodeAt[first] = number;
        pending.push_back(first);
        while (!pending.empty()) {
            const TilePos pos = pending.back();
            pending.pop_back();
            const TerrainTile tile = terrain.tiles[pos];
            node.keys |= tile.keys;
            node.treasures += tile.treasure ? 1 : 0;
            node.hasExit =
                node.hasExit || tile.endsLevel || bossInRange[pos] != 0 || terrain.switchBeside(pos) != Direction::None;
            for (const Direction direction : kCardinalDirections) {
                const TilePos next = pos + stepOf(direction);
                if (isPlain(next) && graph.nodeAt[next] == kNoNode && isPlain(first)) {
                    graph.nodeAt[next] = number;
                    pending.push_back(next);
                }
            }
        }
        graph.nodes.push_back(std::move(node));
    }
}

void joinTeleporters(const Terrain& terrain, PushGraph& graph) {
    for (const auto& [pad, landing] : terrain.teleports) {
        if (graph.nodeAt[pad] != kNoNode)
            graph.nodes[graph.nodeAt[pad]].entrances = graph.nodes[graph.nodeAt[pad]].neighbours;
    }
    for (const auto& [pad, landing] : terrain.teleports) {
        const int from = graph.nodeAt[pad];
        const int to = graph.nodeAt[landing];
        if (from == kNoNode || to == kNoNode)
            continue;
        // A teleporter that he lands on does nothing until he has stepped off it.
        std::vector<int>& landings = graph.nodes[from].landings;
        landings = terrain.teleports.contains(landing) ? graph.nodes[to].entrances : std::vector{to};
        for (const int node : landings) {
            graph.nodes[from].neighbours.push_back(node);
            graph.nodes[node].neighbours.push_back(from);
        }
        if (terrain.teleports.contains(landing)) {
            graph.nodes[from].keys |= terrain.tiles[landing].keys;
            graph.nodes[from].hasExit = graph.nodes[from].hasExit || graph.nodes[to].hasExit;
        }
        if (landings.empty())
            landings.push_back(from);
        graph.hasTeleporters = true;
    }
}

void joinNodes(const Terrain& terrain, PushGraph& graph) {
    for (const TilePos pos : graph.nodeAt.tiles()) {
        const int here = graph.nodeAt[pos];
        for (const TilePos step : {TilePos{1, 0}, TilePos{0, 1}}) {
            const int there = graph.nodeAt.valueOr(pos + step, kNoNode);
            if (here == kNoNode || there == kNoNode || here == there)
                continue;
            graph.nodes[here].neighbours.push_back(there);
            graph.nodes[there].neighbours.push_back(here);
        }
    }
    joinTeleporters(terrain, graph);
    for (PushNode& node : graph.nodes) {
        node.westAndEast = {graph.nodeAt.valueOr(node.tile - TilePos{1, 0}, kNoNode),
                            graph.nodeAt.valueOr(node.tile + TilePos{1, 0}, kNoNode)};
        std::ranges::sort(node.neighbours);
        node.neighbours.erase(std::ranges::unique(node.neighbours).begin(), node.neighbours.end());
    }
}

/// The nodes that the player could get to if every lock and pushwall but `wall` gave way.
std::vector<std::uint8_t> reachableWithout(const PushGraph& graph, int wall) {
    std::vector<std::uint8_t> reached(graph.nodes.size());
    std::vector<int> pending{graph.start};
    reached[graph.start] = 1;
    while (!pending.empty()) {
        const PushNode& node = graph.nodes[pending.back()];
        pending.pop_back();
        for (const int next : node.neighbours) {
            if (reached[next] == 0 && next != wall) {
                reached[next] = 1;
                pending.push_back(next);
            }
        }
    }
    return reached;
}

/// Drops the pushes from a side that can be got to only by pushing that very wall, and finds the harmless ones.
void refineMoves(PushGraph& graph) {
    // The cost is quadratic, and the search is right without it.
    constexpr std::size_t kMostWork = 8'000'000;
    if (graph.moves.size() * graph.nodes.size() > kMostWork)
        return;
    std::vector<PushMove> kept;
    std::vector<std::uint8_t> reached;
    int wall = kNoNode;
    for (PushMove& move : graph.moves) {
        const TerrainTile tile = graph.nodes[move.wall].terrain;
        if (move.wall != wall)
            reached = reachableWithout(graph, tile.solid ? move.wall : kNoNode);
        wall = move.wall;
        move.harmless = tile.solid && reached[move.track.front()] == 0;
        if (reached[move.stand] != 0)
            kept.push_back(std::move(move));
    }
    std::vector<int> involvements(graph.nodes.size());
    for (const PushMove& move : kept) {
        ++involvements[move.wall];
        for (const int node : move.track)
            ++involvements[node];
    }
    for (PushMove& move : kept)
        move.harmless = move.harmless && involvements[move.wall] == 1;
    graph.moves = std::move(kept);
}

}  // namespace

PushGraph buildPushGraph(const Terrain& terrain, int travel) {
    const std::vector<Slide> slides = possibleSlides(terrain, travel);
    Grid<std::uint8_t> changing(terrain.tiles.width(), terrain.tiles.height());
    for (const Slide& slide : slides) {
        changing[slide.wall] = 1;
        for (const TilePos pos : slide.track)
            changing[pos] = 1;
    }

    PushGraph graph{.nodeAt = {changing.width(), changing.height(), kNoNode}, .keys = terrain.keys};
    addNodes(terrain, changing, graph);
    joinNodes(terrain, graph);
    graph.start = graph.nodeAt[terrain.start.value_or(TilePos{})];
    for (const Slide& slide : slides) {
        PushMove move{.wall = graph.nodeAt[slide.wall],
                      .stand = graph.nodeAt[slide.wall - stepOf(slide.direction)],
                      .direction = slide.direction};
        for (const TilePos pos : slide.track)
            move.track.push_back(graph.nodeAt[pos]);
        if (move.stand != kNoNode)
            graph.moves.push_back(std::move(move));
    }
    refineMoves(graph);
    for (int number = 0; number < std::ssize(graph.moves); ++number)
        graph.moves[number].number = number;
    return graph;
}

PushGraph partOf(const PushGraph& graph, const std::vector<int>& nodes, const std::vector<int>& border,
                 const std::vector<int>& moves) {
    const auto inPart = [&](int node) {
        const auto found = std::ranges::lower_bound(nodes, node);
        return found != nodes.end() && *found == node ? static_cast<int>(found - nodes.begin()) : kNoNode;
    };
    const auto isBorder = [&](int node) { return std::ranges::binary_search(border, node); };
    PushGraph part;
    part.nodes.reserve(nodes.size());
    for (const int number : nodes) {
        const PushNode& node = graph.nodes[number];
        part.nodes.push_back({node.tile,
                              node.terrain,
                              node.keys,
                              node.treasures,
                              node.hasExit,
                              {},
                              {inPart(node.westAndEast[0]), inPart(node.westAndEast[1])},
                              node.number});
    }
    // A node of the border may have the whole map for neighbours, so its list is never read.
    for (int here = 0; here < std::ssize(nodes); ++here) {
        if (isBorder(nodes[here]))
            continue;
        for (const int next : graph.nodes[nodes[here]].neighbours) {
            const int there = inPart(next);
            if (there == kNoNode)
                continue;
            part.nodes[here].neighbours.push_back(there);
            if (isBorder(next))
                part.nodes[there].neighbours.push_back(here);
        }
    }
    for (const int number : moves) {
        PushMove move = graph.moves[number];
        move.wall = inPart(move.wall);
        move.stand = inPart(move.stand);
        std::ranges::transform(move.track, move.track.begin(), inPart);
        move.track.erase(std::ranges::find(move.track, kNoNode), move.track.end());
        if (move.stand != kNoNode && !move.track.empty())
            part.moves.push_back(std::move(move));
    }
    return part;
}

}  // namespace ww
