#include "tools/edit/whole_map.h"

#include "tools/edit/surroundings.h"

namespace ww {

Map newMap(const Definitions& game, std::string name, int width, int height, int planeCount) {
    Map map = Map::blank(std::move(name), width, height, planeCount);
    const Code floor = leastUsedFloorCode(map, game);
    const Code wall = defaultWallCode(game);
    const TilePos middle{width / 2, height / 2};
    const TileRect room = TileRect{middle, middle}.grown(3).clippedTo(map.tiles().grown(-1));
    for (const TilePos pos : map.tiles())
        map.set(Plane::Walls, pos, room.contains(pos) ? floor : wall);
    if (const auto start = game.findObject([](const ObjectDef& object) { return object.kind == ObjectKind::Start; }))
        map.set(Plane::Objects, middle, *start);
    return map;
}

Map resizedMap(const Map& map, const Definitions& game, int width, int height, TilePos offset) {
    Map resized = Map::blank(map.name, width, height, map.planeCount());
    const Code wall = defaultWallCode(game);
    for (const TilePos pos : resized.tiles()) {
        const TilePos source = pos - offset;
        const bool onCut = (pos.x == 0 && source.x > 0) || (pos.x == width - 1 && source.x < map.width() - 1) ||
                           (pos.y == 0 && source.y > 0) || (pos.y == height - 1 && source.y < map.height() - 1);
        if (!map.contains(source) || (onCut && game.tile(map.at(Plane::Walls, source)).kind != TileKind::Wall)) {
            resized.set(Plane::Walls, pos, wall);
            continue;
        }
        for (int plane = 0; plane < map.planeCount(); ++plane)
            resized.planes[plane][pos] = map.planes[plane][source];
    }
    return resized;
}

TileRect boundsOfRooms(const Map& map, const Definitions& game) {
    TileRect bounds{map.tiles().last + TilePos{1, 1}, {-1, -1}};
    for (const TilePos pos : map.tiles()) {
        if (game.tile(map.at(Plane::Walls, pos)).kind == TileKind::Wall)
            continue;
        bounds.first = {std::min(bounds.first.x, pos.x), std::min(bounds.first.y, pos.y)};
        bounds.last = {std::max(bounds.last.x, pos.x), std::max(bounds.last.y, pos.y)};
    }
    return bounds.empty() ? map.tiles() : bounds.grown(1).clippedTo(map.tiles());
}

bool endsInVictory(const Map& map, const Definitions& game) {
    return std::ranges::any_of(map.plane(Plane::Objects).cells(), [&game](Code code) {
        const ObjectDef& object = game.object(code);
        return object.kind == ObjectKind::Victory || object.kind == ObjectKind::Exit ||
               (object.isActor() && game.cast.deathEndsEpisode(object.actor));
    });
}

}  // namespace ww
