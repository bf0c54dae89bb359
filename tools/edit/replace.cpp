#include "tools/edit/replace.h"

#include "tools/edit/doors.h"
#include "tools/edit/objects.h"

namespace ww {
namespace {

std::set<Code> codesSought(const Definitions& game, const TileQuery& query) {
    std::set<Code> codes{query.code};
    if (query.anyVariant && query.plane == Plane::Walls)
        codes.insert(doorTurned(game, query.code));
    if (!query.anyVariant || query.plane != Plane::Objects)
        return codes;
    for (const Direction facing : facingsOf(game, query.code))
        codes.insert(objectFacing(game, query.code, facing).value_or(query.code));
    if (const auto sought = enemyOf(game, query.code)) {
        for (const Code code : game.objectCodes()) {
            if (const auto enemy = enemyOf(game, code); enemy && enemy->kind == sought->kind)
                codes.insert(code);
        }
    }
    return codes;
}

/// `replacement`, with as much of the direction, skill and mode of `old` as it can take.
Code variantLike(const Definitions& game, Plane plane, Code old, Code replacement) {
    if (plane == Plane::Walls && game.tile(old).kind == TileKind::Door)
        return doorWithPassage(game, replacement, game.tile(old).passage).value_or(replacement);
    if (plane != Plane::Objects)
        return replacement;
    auto enemy = enemyOf(game, old);
    if (const auto successor = enemyOf(game, replacement); enemy && successor) {
        enemy->kind = successor->kind;
        return closestEnemyCode(game, *enemy).value_or(replacement);
    }
    return objectFacing(game, replacement, game.object(old).facing).value_or(replacement);
}

}  // namespace

TileList findTiles(const Map& map, const Definitions& game, const TileQuery& query) {
    if (static_cast<int>(query.plane) >= map.planeCount())
        return {};
    const std::set<Code> sought = codesSought(game, query);
    TileList tiles;
    for (const TilePos pos : map.tiles()) {
        if (sought.contains(map.at(query.plane, pos)))
            tiles.push_back(pos);
    }
    return tiles;
}

Edit replaceTiles(const Map& map, const Definitions& game, const TileQuery& query, Code replacement,
                  const TileList& tiles) {
    const TileSelection allowed(tiles.begin(), tiles.end());
    Edit edit;
    for (const TilePos pos : findTiles(map, game, query)) {
        if (!allowed.contains(pos))
            continue;
        const Brush old = brushAt(map, game, query.plane, pos);
        const Code code = query.anyVariant ? variantLike(game, query.plane, old.code, replacement) : replacement;
        if (old.deaf && query.anyVariant)
            edit.append(changeObject(map, game, pos, code, true));
        else
            edit.set(map, query.plane, pos, code);
    }
    return edit;
}

}  // namespace ww
