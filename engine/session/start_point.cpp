#include "engine/session/start_point.h"

#include <fmt/format.h>

namespace ww {

Result<Placement> startPointAt(const Definitions& definitions, const Map& map, TilePos tile) {
    const auto isOpen = [&](TilePos pos) {
        if (!map.contains(pos))
            return false;
        const TileKind kind = definitions.tile(map.at(Plane::Walls, pos)).kind;
        return kind != TileKind::Wall && kind != TileKind::Door;
    };
    const auto isFree = [&](TilePos pos) {
        const ObjectDef& object = definitions.object(map.at(Plane::Objects, pos));
        return !object.blocking && object.kind != ObjectKind::Enemy;
    };
    if (!isOpen(tile) || !isFree(tile))
        return fail(fmt::format("There is no room to start at {},{}. Choose a free floor tile.", tile.x, tile.y));

    const auto openTiles = [&](Direction direction) {
        int count = 0;
        for (TilePos pos = tile + stepOf(direction); isOpen(pos); pos = pos + stepOf(direction))
            ++count;
        return count;
    };
    return Placement{centreOf(tile), degreesOf(std::ranges::max(kCardinalDirections, {}, openTiles))};
}

}  // namespace ww
