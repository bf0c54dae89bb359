#include "tools/edit/draw_room.h"

#include "tools/edit/brush.h"
#include "tools/edit/doors.h"
#include "tools/edit/objects.h"
#include "tools/edit/surroundings.h"
#include "tools/edit/wall_families.h"

namespace ww {
namespace {

/// The floor of the largest room that lies mostly within `inside`, if any.
TileSelection roomDrawnOver(const Map& map, const Definitions& game, const TileRect& inside) {
    TileSelection seen;
    TileSelection largest;
    for (const TilePos seed : inside) {
        if (game.tile(map.at(Plane::Walls, seed)).kind != TileKind::Floor || seen.contains(seed))
            continue;
        TileSelection floor = connectedTiles(map, game, Plane::Walls, seed);
        seen.insert(floor.begin(), floor.end());
        const auto covered = std::ranges::count_if(floor, [&](TilePos pos) { return inside.contains(pos); });
        if (covered * 2 > std::ssize(floor) && floor.size() > largest.size())
            largest = std::move(floor);
    }
    return largest;
}

void moveDecorationsOut(const Map& map, const Definitions& game, const TileSelection& old, const TileRect& inside,
                        Map& result) {
    for (const TilePos pos : old) {
        for (const Direction side : kCardinalDirections) {
            TilePos wall = pos + stepOf(side);
            if (!inside.contains(wall) || !isDecorated(game.tile(map.at(Plane::Walls, wall))))
                continue;
            const Code decoration = map.at(Plane::Walls, wall);
            while (inside.contains(wall))
                wall = wall + stepOf(side);
            const TileDef& there = game.tile(result.at(Plane::Walls, wall));
            if (there.kind == TileKind::Wall && !there.isSwitch && !isDecorated(there))
                result.set(Plane::Walls, wall, decoration);
        }
    }
}

}  // namespace

Edit drawRoom(const Map& map, const Definitions& game, const TileRect& rect, Code wall) {
    const TileRect room = rect.clippedTo(map.tiles());
    const TileRect inside = room.grown(-1);
    const TileSelection old = roomDrawnOver(map, game, inside);
    const TileSelection oldWalls = withEnclosingWalls(map, game, old);
    const auto isInView = [&](TilePos pos) {
        return std::ranges::any_of(kCardinalDirections, [&](Direction side) {
            return map.contains(pos + stepOf(side)) &&
                   game.tile(map.at(Plane::Walls, pos + stepOf(side))).kind != TileKind::Wall;
        });
    };

    Map result = map;
    for (const TilePos pos : room) {
        const Code code = map.at(Plane::Walls, pos);
        const TileDef& tile = game.tile(code);
        const bool isMarked = belongsOnWall(game.object(map.at(Plane::Objects, pos)));
        const bool stays = tile.kind == TileKind::Door || tile.isSwitch || (isMarked && tile.kind == TileKind::Wall) ||
                           (isDecorated(tile) && isInView(pos)) ||
                           (oldWalls.contains(pos) && areOfOneFamily(game, code, wall));
        if (inside.contains(pos)) {
            result.set(Plane::Walls, pos, 0);
            if (isMarked)
                result.set(Plane::Objects, pos, 0);
        } else if (!stays) {
            result.set(Plane::Walls, pos, wall);
        }
    }
    moveDecorationsOut(map, game, old, inside, result);

    const auto hasFloorCode = [&](TilePos pos) { return game.tile(map.at(Plane::Walls, pos)).kind == TileKind::Floor; };
    const Code floor =
        old.empty() ? leastUsedFloorCode(result, game) : map.at(Plane::Walls, *std::ranges::find_if(old, hasFloorCode));
    for (const TilePos pos : inside) {
        const bool keepsCode = old.contains(pos) || brushAt(map, game, Plane::Objects, pos).deaf;
        result.set(Plane::Walls, pos, keepsCode ? map.at(Plane::Walls, pos) : floor);
    }
    Edit edit = Edit::between(map, result);
    fitDoors(map, game, edit);
    return edit;
}

}  // namespace ww
