#include "tools/edit/doors.h"

#include <set>
#include <tuple>

namespace ww {

std::optional<Code> doorWithPassage(const Definitions& game, Code code, Passage passage) {
    const TileDef& door = game.tile(code);
    if (door.kind != TileKind::Door)
        return std::nullopt;
    if (door.passage == passage)
        return code;

    // Imported definitions put the direction in the name, so the name only breaks ties.
    const auto distance = [&](Code other) {
        return std::tuple(game.tile(other).name != door.name, game.tile(other).page != door.page,
                          std::abs(other - code));
    };
    std::optional<Code> best;
    for (const Code other : game.tileCodes()) {
        const TileDef& twin = game.tile(other);
        if (twin.kind == TileKind::Door && twin.passage == passage && twin.style == door.style &&
            twin.keys == door.keys && (!best || distance(other) < distance(*best)))
            best = other;
    }
    return best;
}

Code doorTurned(const Definitions& game, Code code) {
    const Passage across = game.tile(code).passage == Passage::EastWest ? Passage::NorthSouth : Passage::EastWest;
    return doorWithPassage(game, code, across).value_or(code);
}

std::optional<Passage> passageBetweenWalls(const Map& map, const Definitions& game, TilePos pos) {
    const auto wallsAlong = [&](TilePos step) {
        return std::ranges::count_if(std::array{pos - step, pos + step}, [&](TilePos side) {
            return !map.contains(side) || game.tile(map.at(Plane::Walls, side)).kind == TileKind::Wall;
        });
    };
    const auto northAndSouth = wallsAlong({0, 1});
    const auto eastAndWest = wallsAlong({1, 0});
    if (northAndSouth == eastAndWest)
        return std::nullopt;
    return northAndSouth > eastAndWest ? Passage::EastWest : Passage::NorthSouth;
}

Code fittedDoor(const Map& map, const Definitions& game, TilePos pos, Code code) {
    const auto passage = passageBetweenWalls(map, game, pos);
    return passage ? doorWithPassage(game, code, *passage).value_or(code) : code;
}

void fitDoors(const Map& map, const Definitions& game, Edit& edit) {
    Map result = map;
    edit.applyTo(result);
    std::set<TilePos> doors;
    const auto consider = [&](TilePos pos) {
        if (map.contains(pos) && game.tile(result.at(Plane::Walls, pos)).kind == TileKind::Door)
            doors.insert(pos);
    };
    for (const CellChange& change : edit.changes()) {
        if (change.plane != Plane::Walls)
            continue;
        consider(change.pos);
        if ((game.tile(change.before).kind == TileKind::Wall) == (game.tile(change.after).kind == TileKind::Wall))
            continue;
        for (const Direction side : kCardinalDirections)
            consider(change.pos + stepOf(side));
    }
    for (const TilePos pos : doors)
        edit.set(map, Plane::Walls, pos, fittedDoor(result, game, pos, result.at(Plane::Walls, pos)));
}

}  // namespace ww
