#include "tools/check/fixes.h"

#include "tools/edit/surroundings.h"

#include <fmt/format.h>

namespace ww {

std::optional<Fix> changeCell(const CheckContext& context, std::string label, Plane plane, TilePos pos,
                              std::optional<Code> code) {
    if (!code)
        return std::nullopt;
    return Fix{std::move(label), setTile(context.map, plane, pos, *code)};
}

std::optional<Fix> deleteObject(const CheckContext& context, TilePos pos, std::string label) {
    return changeCell(context, std::move(label), Plane::Objects, pos, Code{0});
}

std::optional<Fix> buildWall(const CheckContext& context, TilePos pos, std::string label) {
    if (context.map.at(Plane::Objects, pos) != 0 && !context.terrain.at(pos).marker)
        return std::nullopt;
    return changeCell(context, std::move(label), Plane::Walls, pos, neighbourWallCode(context.map, context.game, pos));
}

std::optional<Fix> giveRoomCode(const CheckContext& context, TilePos pos) {
    return changeCell(context, "Give it the room's floor code", Plane::Walls, pos,
                      neighbourFloorCode(context.map, context.game, pos));
}

std::optional<Fix> fillRoom(const CheckContext& context, TilePos pos, std::optional<Code> code, std::string label) {
    const AreaMap& areas = context.survey.areas;
    const int room = areas.roomAt[pos];
    if (!code || room == kNoRoom)
        return std::nullopt;
    Fix fix{std::move(label)};
    for (const TilePos tile : areas.rooms[room].bounds) {
        if (areas.roomAt[tile] == room && context.tileAt(tile).kind == TileKind::Floor)
            fix.edit.set(context.map, Plane::Walls, tile, *code);
    }
    return fix;
}

std::optional<Fix> addBackstop(const CheckContext& context, TilePos pos,
                               const std::function<bool(const Reach&)>& succeeds) {
    constexpr std::size_t kMostTries = 4;
    const Access& access = context.access();
    const auto corpse = context.game.findObject([](const ObjectDef& def) { return def.kind == ObjectKind::Corpse; });
    if (!corpse || !access.longTravel.complete)
        return std::nullopt;
    std::vector<TilePos> thirdTiles;
    for (const TilePos tile : context.map.tiles()) {
        if (access.longTravel.tiles[tile].landedOn && !access.shortTravel.tiles[tile].landedOn &&
            context.map.at(Plane::Objects, tile) == 0)
            thirdTiles.push_back(tile);
    }
    std::ranges::sort(thirdTiles, {}, [&](TilePos tile) { return std::pair(tileDistance(tile, pos), tile); });
    thirdTiles.resize(std::min(thirdTiles.size(), kMostTries));

    ReachOptions options = context.options;
    options.travel = kLongTravel;
    options.effort /= 16;
    for (const TilePos tile : thirdTiles) {
        Terrain stopped = context.terrain;
        stopped.tiles[tile].stopsWalls = true;
        if (succeeds(searchReach(stopped, options)))
            return changeCell(context, fmt::format("Put a dead guard at {},{}", tile.x, tile.y), Plane::Objects, tile,
                              corpse);
    }
    return std::nullopt;
}

std::optional<Fix> asSafe(std::optional<Fix> fix) {
    if (fix)
        fix->safe = true;
    return fix;
}

}  // namespace ww
