#include "tools/analysis/doubts.h"

#include <fmt/format.h>

namespace ww {
namespace {

/// A name alone explains no object.
bool isUnfamiliarObject(const Definitions& game, Code code) {
    return code != 0 && game.object(code).kind == ObjectKind::None;
}

/// The locked doors that the player cannot open, but an enemy may.
std::vector<TilePos> doorsForEnemies(const Terrain& terrain, const Survey& survey, const Grid<TileReach>& tiles) {
    AreaSet heard;
    for (const TilePos pos : tiles.tiles()) {
        if (tiles[pos].reached)
            heard.set(survey.areas.areaAt(pos));
    }
    heard.reset(kNoArea);
    std::vector<TilePos> woken;
    for (const PlacedEnemy& enemy : survey.areas.enemies) {
        if (enemy.opensDoors && !enemy.deaf && heard.test(enemy.area) && !tiles[enemy.tile].reached)
            woken.push_back(enemy.tile);
    }
    Grid<std::uint8_t> walked = spreadFrom(std::move(woken), tiles.tiles(), [&](TilePos pos) {
        return !terrain.tiles[pos].solid && !terrain.tiles[pos].isRemote() && !tiles[pos].reached;
    });
    for (const PatrolRoute& route : survey.routes) {
        for (const RouteStep& step : route.steps)
            walked[step.tile] = 1;
    }
    std::vector<TilePos> doors;
    for (const DoorLink& door : survey.areas.doors) {
        const bool isNear =
            tiles.valueOr(door.sides[0].tile, {}).reached || tiles.valueOr(door.sides[1].tile, {}).reached;
        if ((terrain.tiles[door.tile].lock & kEveryKey) != 0 && walked[door.tile] != 0 && isNear &&
            !tiles[door.tile].reached)
            doors.push_back(door.tile);
    }
    return doors;
}

}  // namespace

std::optional<TilePos> findUnfamiliarCode(const Definitions& definitions, const Map& map, int skill) {
    for (const TilePos pos : map.tiles()) {
        // A wall with a picture is taken for a wall, whether or not it has a name.
        const TileDef& tile = definitions.tile(map.at(Plane::Walls, pos));
        const Code object = map.at(Plane::Objects, pos);
        if ((isUnfamiliarObject(definitions, object) && definitions.object(object).leastSkill <= skill) ||
            (tile.kind == TileKind::Wall && !tile.isDefined() && tile.page < 0))
            return pos;
    }
    return std::nullopt;
}

std::string describeUnfamiliarCode(const Definitions& definitions, const Map& map, TilePos tile) {
    const bool isObject = isUnfamiliarObject(definitions, map.at(Plane::Objects, tile));
    return fmt::format("{} {} at {},{}", isObject ? "object" : "wall",
                       map.at(isObject ? Plane::Objects : Plane::Walls, tile), tile.x, tile.y);
}

std::string describeDoubt(const Definitions& definitions, const Map& map, TilePos tile) {
    const ObjectDef& object = definitions.object(map.at(Plane::Objects, tile));
    const std::string& ofGround = definitions.tile(map.at(Plane::Walls, tile)).doubt;
    const std::string what = !object.doubt.empty() ? object.doubt
                             : !ofGround.empty()   ? ofGround
                             : object.isActor()    ? "the death of " + object.name
                                                   : "the trigger";
    return fmt::format("{} at {},{}", what, tile.x, tile.y);
}

std::optional<TilePos> allowForEnemies(Reach& reach, Terrain terrain, const Survey& survey,
                                       const ReachOptions& options) {
    std::optional<TilePos> first;
    std::optional<Reach> helped;
    while (!(options.cancelled && options.cancelled())) {
        const auto doors = doorsForEnemies(terrain, survey, helped ? helped->tiles : reach.tiles);
        if (doors.empty())
            break;
        first = first.value_or(doors.front());
        for (const TilePos door : doors)
            terrain.tiles[door].lock = 0;
        helped = searchReach(terrain, options);
    }
    if (!helped)
        return std::nullopt;
    for (const TilePos pos : reach.tiles.tiles()) {
        const TileReach with = helped->tiles[pos];
        reach.tiles[pos].undecided = reach.tiles[pos].undecided || with.undecided || with.reached || with.pushed;
    }
    reach.exit = std::max(reach.exit, std::min(helped->exit, Verdict::Undecided));
    reach.restsOnEnemies = true;
    return first;
}

}  // namespace ww
