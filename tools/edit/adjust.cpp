#include "tools/edit/adjust.h"

#include "tools/edit/doors.h"

namespace ww {

std::optional<Brush> enemyBrush(const Definitions& game, const EnemyChoice& wanted) {
    const auto code = closestEnemyCode(game, wanted);
    if (!code)
        return std::nullopt;
    return Brush{Plane::Objects, *code, wanted.mode == EnemyMode::Deaf && canBeDeaf(game, game.object(*code))};
}

Edit changeEnemies(const Map& map, const Definitions& game, const TileSelection& tiles, const EnemyChange& change) {
    Edit edit;
    for (const TilePos pos : tiles) {
        const auto enemy = enemyAt(map, game, pos);
        if (const auto brush = enemy ? enemyBrush(game, change.appliedTo(*enemy)) : std::nullopt)
            edit.append(changeObject(map, game, pos, brush->code, brush->deaf));
    }
    return edit;
}

Edit faceObjects(const Map& map, const Definitions& game, const TileSelection& tiles, Direction facing) {
    Edit edit;
    for (const TilePos pos : tiles) {
        if (const auto code = objectFacing(game, map.at(Plane::Objects, pos), facing))
            edit.set(map, Plane::Objects, pos, *code);
    }
    return edit;
}

Edit changeDoors(const Map& map, const Definitions& game, const TileSelection& tiles, Code door) {
    Edit edit;
    for (const TilePos pos : tiles) {
        if (const TileDef& old = game.tile(map.at(Plane::Walls, pos)); old.kind == TileKind::Door)
            edit.set(map, Plane::Walls, pos, doorWithPassage(game, door, old.passage).value_or(door));
    }
    return edit;
}

}  // namespace ww
