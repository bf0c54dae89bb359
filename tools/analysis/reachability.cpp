#include "tools/analysis/reachability.h"

#include "tools/analysis/push_search.h"

namespace ww {
namespace {

/// Marks what can be seen and shot from the tiles reached, past blocking statics and victory tiles.
Grid<std::uint8_t> findExposed(const Terrain& terrain, const Grid<TileReach>& tiles) {
    std::vector<TilePos> sources;
    for (const TilePos pos : tiles.tiles()) {
        if (tiles[pos].reached)
            sources.push_back(pos);
    }
    // A tile that is never open while he is beside it has a pushwall on it.
    return spreadFrom(std::move(sources), tiles.tiles(),
                      [&](TilePos pos) { return terrain.tiles[pos].letsShotsThrough() && !tiles[pos].landedOn; });
}

std::vector<Push> pushesOf(const PushGraph& graph, const std::vector<int>& moves) {
    std::vector<Push> pushes;
    pushes.reserve(moves.size());
    for (const int move : moves)
        pushes.push_back({graph.nodes[graph.moves[move].wall].tile, graph.moves[move].direction});
    return pushes;
}

}  // namespace

Reach searchReach(const Terrain& terrain, const ReachOptions& options) {
    Reach reach{.tiles = {terrain.tiles.width(), terrain.tiles.height()}};
    if (!terrain.start)
        return reach;
    const PushGraph graph = buildPushGraph(terrain, options.travel);
    const PushSearchResult found = searchPushes(graph, options);

    const auto factsAt = [&](TilePos pos) {
        const int node = graph.nodeAt.valueOr(pos, kNoNode);
        return node == kNoNode ? NodeFacts{} : found.nodes[node];
    };
    for (const TilePos pos : reach.tiles.tiles()) {
        const NodeFacts facts = factsAt(pos);
        if (!facts.reached && !facts.landedOn && !facts.unsearched)
            continue;
        const bool besidePushedSwitch = facts.besidePushedSwitch && (factsAt(pos + TilePos{1, 0}).landedOn ||
                                                                     factsAt(pos - TilePos{1, 0}).landedOn);
        reach.tiles[pos] = {.reached = facts.reached,
                            .pushed = facts.pushed,
                            .landedOn = facts.landedOn,
                            .usesSwitch = facts.reached && !terrain.tiles[pos].endsLevel &&
                                          (besidePushedSwitch || terrain.switchBeside(pos) != Direction::None),
                            .undecided = facts.unsearched};
    }
    const auto exposed = findExposed(terrain, reach.tiles);
    for (const TilePos pos : reach.tiles.tiles())
        reach.tiles[pos].exposed = exposed[pos] != 0;

    bool exitUnsearched = false;
    for (std::size_t node = 0; node < graph.nodes.size(); ++node)
        exitUnsearched |=
            found.nodes[node].unsearched && (graph.nodes[node].hasExit || graph.nodes[node].terrain.isSwitch);
    reach.complete = found.complete;
    reach.exit = found.wayOut ? Verdict::Yes : exitUnsearched ? Verdict::Undecided : Verdict::No;
    reach.wayOut = pushesOf(graph, found.wayOut.value_or(std::vector<int>{}));
    reach.traps = pushesOf(graph, found.traps);
    std::ranges::sort(reach.traps);
    reach.mostPushes = pushesOf(graph, found.best.moves);
    reach.mostTreasures = found.best.treasures;
    return reach;
}

void mergeReach(Grid<TileReach>& tiles, const Grid<TileReach>& other) {
    for (const TilePos pos : tiles.tiles()) {
        const TileReach a = tiles[pos];
        const TileReach b = other[pos];
        tiles[pos] = {a.reached || b.reached,   a.exposed || b.exposed,       a.pushed || b.pushed,
                      a.landedOn || b.landedOn, a.usesSwitch || b.usesSwitch, a.undecided || b.undecided};
    }
}

}  // namespace ww
