#include "tools/edit/shapes.h"

namespace ww {

TileSelection spreadFrom(const Map& map, TilePos origin, const std::function<bool(TilePos)>& belongs) {
    TileSelection patch{origin};
    TileList pending{origin};
    while (!pending.empty()) {
        const TilePos from = pending.back();
        pending.pop_back();
        for (const Direction side : kCardinalDirections) {
            const TilePos pos = from + stepOf(side);
            if (map.contains(pos) && belongs(pos) && patch.insert(pos).second)
                pending.push_back(pos);
        }
    }
    return patch;
}

TileList lineTiles(TilePos from, TilePos to) {
    const int across = std::abs(to.x - from.x);
    const int down = std::abs(to.y - from.y);
    const TilePos step = stepOf(directionOf(to - from));
    TileList tiles{from};
    for (std::int64_t x = 0, y = 0; x < across || y < down;) {
        const bool columnEndsFirst = (1 + 2 * x) * down < (1 + 2 * y) * across;
        ++(columnEndsFirst ? x : y);
        tiles.push_back(tiles.back() + (columnEndsFirst ? TilePos{step.x, 0} : TilePos{0, step.y}));
    }
    return tiles;
}

TileList rectangleTiles(const TileRect& rect) {
    TileList tiles;
    for (const TilePos pos : rect)
        tiles.push_back(pos);
    return tiles;
}

TileList outlineTiles(const TileRect& rect) {
    TileList tiles = rectangleTiles(rect);
    std::erase_if(tiles, [inside = rect.grown(-1)](TilePos pos) { return inside.contains(pos); });
    return tiles;
}

TileList widenedTiles(const TileList& path, int size) {
    TileSelection covered;
    TileList tiles;
    for (const TilePos centre : path) {
        const TilePos first = centre - TilePos{(size - 1) / 2, (size - 1) / 2};
        for (const TilePos pos : TileRect{first, first + TilePos{size - 1, size - 1}}) {
            if (covered.insert(pos).second)
                tiles.push_back(pos);
        }
    }
    return tiles;
}

TilePos snappedLineEnd(TilePos from, TilePos to) {
    const int across = std::abs(to.x - from.x);
    const int down = std::abs(to.y - from.y);
    if (across > 2 * down)
        return {to.x, from.y};
    if (down > 2 * across)
        return {from.x, to.y};
    return squaredCorner(from, to);
}

TilePos squaredCorner(TilePos from, TilePos to) {
    const int side = tileDistance(from, to);
    return from + TilePos{to.x < from.x ? -side : side, to.y < from.y ? -side : side};
}

TileSelection connectedTiles(const Map& map, const Definitions& game, Plane plane, TilePos origin, CellPart part) {
    if (!map.contains(origin))
        return {};
    const Code ground = map.at(Plane::Walls, origin);
    const bool isFloor = game.tile(ground).kind == TileKind::Floor;
    return spreadFrom(map, origin, [&](TilePos pos) {
        const Code here = map.at(Plane::Walls, pos);
        const bool sameGround = here == ground || (isFloor && game.tile(here).kind == TileKind::Ambush);
        const bool sameCode = codeIn(map.at(plane, pos), part) == codeIn(map.at(plane, origin), part);
        return plane == Plane::Walls ? sameGround || sameCode : sameGround && sameCode;
    });
}

TileSelection tilesWithCode(const Map& map, Plane plane, Code code, CellPart part) {
    TileSelection tiles;
    for (const TilePos pos : map.tiles()) {
        if (codeIn(map.at(plane, pos), part) == code)
            tiles.insert(tiles.end(), pos);
    }
    return tiles;
}

TileSelection withEnclosingWalls(const Map& map, const Definitions& game, const TileSelection& tiles) {
    TileSelection enclosed = tiles;
    for (const TilePos tile : tiles) {
        for (const TilePos pos : TileRect{tile, tile}.grown(1).clippedTo(map.tiles())) {
            const TileKind kind = game.tile(map.at(Plane::Walls, pos)).kind;
            if (kind == TileKind::Wall || kind == TileKind::Door)
                enclosed.insert(pos);
        }
    }
    return enclosed;
}

TileRect boundsOf(const TileSelection& tiles) {
    if (tiles.empty())
        return {};
    const auto [west, east] = std::ranges::minmax(tiles, {}, &TilePos::x);
    return {{west.x, tiles.begin()->y}, {east.x, tiles.rbegin()->y}};
}

}  // namespace ww
