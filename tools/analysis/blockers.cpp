#include "tools/analysis/blockers.h"

#include <fmt/format.h>

#include <cctype>
#include <queue>

namespace ww {

Blockers::Blockers(const Definitions& definitions, const Map& map, const Terrain& terrain, const Grid<TileReach>& reach)
    : m_definitions(definitions),
      m_map(map),
      m_terrain(terrain),
      m_reach(reach),
      m_approaches(map.width(), map.height()) {
    using Entry = std::pair<int, TilePos>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    for (const TilePos pos : map.tiles()) {
        if (reach[pos].reached) {
            m_approaches[pos] = {0, pos};
            if (!terrain.teleports.contains(pos))
                queue.emplace(0, pos);
        }
    }
    // The cost of a step depends only on the tile entered, so the first way found to a tile is the cheapest.
    while (!queue.empty()) {
        const auto [cost, pos] = queue.top();
        queue.pop();
        for (const Direction direction : kCardinalDirections) {
            const TilePos next = terrain.landingOf(pos + stepOf(direction));
            if (!map.contains(next) || m_approaches[next].cost >= 0)
                continue;
            const bool leavesRegion = cost == 0 && !terrain.tiles[pos].endsLevel;
            m_approaches[next] = {cost + costOfEntering(next), leavesRegion ? next : m_approaches[pos].first};
            queue.emplace(m_approaches[next].cost, next);
        }
    }
}

int Blockers::costOfEntering(TilePos pos) const {
    const TerrainTile tile = m_terrain.tiles[pos];
    if (tile.wall && tile.solid && !tile.marker)
        return 1000;
    return tile.solid || tile.lock != 0 || m_reach[pos].landedOn ? 100 : 1;
}

std::string Blockers::describe(TilePos pos) const {
    const auto named = [&](std::string name, std::string_view remark = {}) {
        if (!name.empty())
            name.front() = static_cast<char>(std::tolower(static_cast<unsigned char>(name.front())));
        return fmt::format("the {} at {},{}{}", name, pos.x, pos.y, remark);
    };
    const TerrainTile tile = m_terrain.tiles[pos];
    if (m_reach[pos].landedOn && !m_reach[pos].reached)
        return named("pushwall that comes to rest");
    if (tile.isPushwall())
        return named("pushwall", ", which he cannot push");
    if (tile.isRemote())
        return named(m_definitions.object(m_map.at(Plane::Objects, pos)).name, ", whose switch he cannot use");
    if (tile.wall)
        return named("wall");
    if (tile.door)
        return tile.solid ? named("door", ", which will not open")
                          : named(m_definitions.tile(m_map.at(Plane::Walls, pos)).name);
    return named(m_definitions.object(m_map.at(Plane::Objects, pos)).name,
                 tile.endsLevel ? ", which ends the level" : "");
}

std::optional<Blocker> Blockers::before(TilePos target) const {
    const Approach approach = m_approaches[target];
    if (approach.cost <= 0)
        return std::nullopt;
    return Blocker{approach.first, target, describe(approach.first)};
}

std::optional<Blocker> Blockers::beforeExit() const {
    std::optional<TilePos> nearest;
    for (const TilePos pos : m_map.tiles()) {
        const TerrainTile tile = m_terrain.tiles[pos];
        const bool isExit = tile.endsLevel || tile.finalBoss ||
                            ((!tile.wall || tile.marker) && m_terrain.switchBeside(pos) != Direction::None);
        if (isExit && (!nearest || m_approaches[pos].cost < m_approaches[*nearest].cost))
            nearest = pos;
    }
    return nearest ? before(*nearest) : std::nullopt;
}

std::string explainNoExit(const Terrain& terrain, const std::optional<Blocker>& blocker) {
    if (!terrain.start)
        return "The map has no player start on floor.";
    if (!terrain.hasExit())
        return "The map has no elevator switch, victory tile or final boss.";
    if (!blocker)
        return "No switch can be used: one works only from the tile east or west of it, and not as a door's jamb or "
               "under a pushwall marker.";
    return fmt::format("The way to the exit is shut by {}.", blocker->description);
}

}  // namespace ww
