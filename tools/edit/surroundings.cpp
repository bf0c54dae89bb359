#include "tools/edit/surroundings.h"

#include <set>

namespace ww {
namespace {

bool isOrdinaryWall(const TileDef& tile) {
    return tile.kind == TileKind::Wall && tile.isDefined() && !tile.isSwitch;
}

/// The ordinary floor code on the fewest tiles, and the number of those tiles.
std::optional<std::pair<Code, int>> rarestFloor(const Map& map, const Definitions& game) {
    std::array<int, kMaxAreas + 1> tilesInArea{};
    for (const Code code : map.plane(Plane::Walls).cells())
        ++tilesInArea[game.tile(code).area];
    std::optional<std::pair<Code, int>> rarest;
    for (const Code code : game.tileCodes()) {
        const TileDef& tile = game.tile(code);
        if (tile.kind == TileKind::Floor && !tile.isSecretExit && (!rarest || tilesInArea[tile.area] < rarest->second))
            rarest = {code, tilesInArea[tile.area]};
    }
    return rarest;
}

/// Spreads from `origin` a step at a time, and gives the commonest wanted code of the first step that meets any.
template <typename Wanted, typename Passable>
std::optional<Code> nearestTileCode(const Map& map, const Definitions& game, TilePos origin, Wanted wanted,
                                    Passable passable) {
    std::set<TilePos> seen{origin};
    std::vector<TilePos> front{origin};
    while (!front.empty()) {
        std::map<Code, int> counts;
        std::vector<TilePos> next;
        for (const TilePos from : front) {
            for (const Direction side : kCardinalDirections) {
                const TilePos pos = from + stepOf(side);
                if (!map.contains(pos) || !seen.insert(pos).second)
                    continue;
                const Code code = map.at(Plane::Walls, pos);
                if (wanted(game.tile(code)))
                    ++counts[code];
                else if (passable(game.tile(code)))
                    next.push_back(pos);
            }
        }
        if (!counts.empty())
            return commonestCode(counts);
        front = std::move(next);
    }
    return std::nullopt;
}

}  // namespace

std::optional<Code> freeFloorCode(const Map& map, const Definitions& game) {
    const auto rarest = rarestFloor(map, game);
    return rarest && rarest->second == 0 ? std::optional(rarest->first) : std::nullopt;
}

Code leastUsedFloorCode(const Map& map, const Definitions& game) {
    const auto rarest = rarestFloor(map, game);
    return rarest ? rarest->first : Code{0};
}

std::optional<Code> neighbourFloorCode(const Map& map, const Definitions& game, TilePos pos) {
    return nearestTileCode(
        map, game, pos, [](const TileDef& tile) { return tile.kind == TileKind::Floor; },
        [](const TileDef& tile) { return tile.kind == TileKind::Ambush || tile.kind == TileKind::Void; });
}

Code neighbourWallCode(const Map& map, const Definitions& game, TilePos pos) {
    return nearestTileCode(map, game, pos, isOrdinaryWall, [](const TileDef&) { return true; })
        .value_or(defaultWallCode(game));
}

Code defaultWallCode(const Definitions& game) {
    return game.findTile(isOrdinaryWall).value_or(0);
}

std::optional<Code> ambushFloorCode(const Definitions& game) {
    return game.findTile([](const TileDef& tile) { return tile.kind == TileKind::Ambush; });
}

std::optional<Code> commonestCode(const std::map<Code, int>& counts) {
    if (counts.empty())
        return std::nullopt;
    return std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
}

}  // namespace ww
