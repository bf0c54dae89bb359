#include "tools/edit/stamp.h"

#include "tools/edit/doors.h"
#include "tools/edit/objects.h"
#include "tools/edit/surroundings.h"

namespace ww {
namespace {

TilePos turnedOffset(TilePos offset, Turn turn) {
    switch (turn) {
    case Turn::Clockwise: return {-offset.y, offset.x};
    case Turn::Anticlockwise: return {offset.y, -offset.x};
    case Turn::MirrorEastWest: return {-offset.x, offset.y};
    case Turn::MirrorNorthSouth: break;
    }
    return {offset.x, -offset.y};
}

template <typename T>
Grid<T> turnedGrid(const Grid<T>& grid, Turn turn) {
    const TileRect span = TileRect::spanning({}, turnedOffset(grid.tiles().last, turn));
    Grid<T> result(span.width(), span.height());
    for (const TilePos pos : grid.tiles())
        result[turnedOffset(pos, turn) - span.first] = grid[pos];
    return result;
}

/// Whether it holds objects, and under them nothing but floor.
bool isFurniture(const Stamp& stamp, const Definitions& game) {
    if (!stamp.planes.contains(Plane::Walls) || !stamp.planes.contains(Plane::Objects))
        return false;
    const auto isBuilt = [&](Code code) {
        return game.tile(code).kind == TileKind::Wall || game.tile(code).kind == TileKind::Door;
    };
    return std::ranges::none_of(stamp.planes.at(Plane::Walls).cells(), isBuilt) &&
           std::ranges::any_of(stamp.planes.at(Plane::Objects).cells(), [](Code code) { return code != 0; });
}

/// The commonest floor around the tiles or, if they lie mostly in rock or were a room, the commonest wall.
Code codeAround(const Map& map, const Definitions& game, const TileSelection& tiles) {
    std::map<Code, int> walls;
    std::map<Code, int> floors;
    int floorsOverWalls = 0;
    for (const TilePos tile : tiles) {
        for (const Direction side : kCardinalDirections) {
            const TilePos pos = tile + stepOf(side);
            if (!map.contains(pos) || tiles.contains(pos))
                continue;
            const Code code = map.at(Plane::Walls, pos);
            const TileDef& def = game.tile(code);
            if (def.kind == TileKind::Floor) {
                ++floors[code];
                ++floorsOverWalls;
            } else if (def.kind == TileKind::Wall && !def.isSwitch) {
                ++walls[code];
                --floorsOverWalls;
            }
        }
    }
    return commonestCode(floorsOverWalls > 0 ? floors : walls).value_or(defaultWallCode(game));
}

}  // namespace

TileSelection Stamp::footprint(TilePos corner) const {
    TileSelection footprint;
    for (const TilePos pos : tiles()) {
        if (covered[pos] != 0)
            footprint.insert(footprint.end(), corner + pos);
    }
    return footprint;
}

Stamp copyStamp(const Map& map, const TileSelection& tiles, std::optional<Plane> only) {
    const TileRect bounds = boundsOf(tiles);
    Stamp stamp{.covered = {bounds.width(), bounds.height()}};
    for (int number = 0; number < map.planeCount(); ++number) {
        if (const auto plane = static_cast<Plane>(number); only.value_or(plane) == plane)
            stamp.planes.try_emplace(plane, bounds.width(), bounds.height());
    }
    for (const TilePos pos : tiles) {
        if (!map.contains(pos))
            continue;
        stamp.covered[pos - bounds.first] = 1;
        for (auto& [plane, codes] : stamp.planes)
            codes[pos - bounds.first] = map.at(plane, pos);
    }
    return stamp;
}

bool isQuarterTurn(Turn turn) {
    return turn == Turn::Clockwise || turn == Turn::Anticlockwise;
}

Code turnedCode(const Definitions& game, Plane plane, Code code, Turn turn) {
    if (plane == Plane::Walls && isQuarterTurn(turn))
        return doorTurned(game, code);
    if (plane != Plane::Objects)
        return code;
    const Direction facing = directionOf(turnedOffset(stepOf(game.object(code).facing), turn));
    return objectFacing(game, code, facing).value_or(code);
}

Stamp turnedStamp(const Stamp& stamp, const Definitions& game, Turn turn) {
    if (stamp.tiles().empty())
        return stamp;
    Stamp result{.covered = turnedGrid(stamp.covered, turn)};
    for (const auto& [plane, codes] : stamp.planes) {
        Grid<Code>& moved = result.planes[plane] = turnedGrid(codes, turn);
        for (Code& code : moved.cells())
            code = turnedCode(game, plane, code, turn);
    }
    return result;
}

TilePos turnedCorner(const TileRect& bounds, Turn turn) {
    const int shift = isQuarterTurn(turn) ? (bounds.width() - bounds.height()) / 2 : 0;
    return bounds.first + TilePos{shift, -shift};
}

TilePos cornerWithin(const Map& map, const Stamp& stamp, TilePos corner) {
    const TileRect range = TileRect::spanning({}, map.tiles().last - stamp.tiles().last);
    return {std::clamp(corner.x, range.first.x, range.last.x), std::clamp(corner.y, range.first.y, range.last.y)};
}

Edit pasteStamp(const Map& map, const Definitions& game, const Stamp& stamp, TilePos corner, Assistance assistance) {
    const bool keepsFloors = assistance == Assistance::Assisted && isFurniture(stamp, game);
    Edit edit;
    for (const TilePos pos : stamp.footprint(corner)) {
        if (!map.contains(pos))
            continue;
        for (const auto& [plane, codes] : stamp.planes) {
            if (static_cast<int>(plane) >= map.planeCount())
                continue;
            Code code = codes[pos - corner];
            if (keepsFloors && plane == Plane::Walls && game.tile(code).kind == TileKind::Floor) {
                const TileKind ground = game.tile(map.at(plane, pos)).kind;
                if (ground == TileKind::Floor)
                    continue;
                if (ground == TileKind::Ambush)
                    code = neighbourFloorCode(map, game, pos).value_or(code);
            }
            edit.set(map, plane, pos, code);
        }
    }
    return edit;
}

Edit liftTiles(const Map& map, const Definitions& game, const TileSelection& tiles, std::optional<Plane> only,
               Assistance assistance) {
    const Stamp lifted = copyStamp(map, tiles, only);
    const bool assisted = assistance == Assistance::Assisted;
    const bool keepsFloors = assisted && isFurniture(lifted, game);
    const Code background = assisted ? codeAround(map, game, tiles) : Code{0};
    const bool wouldOpenBorder = assisted && game.tile(background).kind != TileKind::Wall;
    Edit edit;
    for (const TilePos pos : tiles) {
        if (!map.contains(pos))
            continue;
        for (const auto& [plane, codes] : lifted.planes) {
            if (keepsFloors && plane == Plane::Objects)
                edit.append(changeObject(map, game, pos, 0, false));
            else if (!keepsFloors && plane != Plane::Walls)
                edit.set(map, plane, pos, 0);
            else if (!keepsFloors && (!wouldOpenBorder || map.tiles().grown(-1).contains(pos)))
                edit.set(map, plane, pos, background);
        }
    }
    return edit;
}

}  // namespace ww
