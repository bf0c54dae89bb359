#include "tools/check/fixes.h"
#include "tools/edit/surroundings.h"

#include <fmt/format.h>

#include <deque>

namespace ww {
namespace {

void checkFloorCodeInvalid(const CheckContext& context, Report& report) {
    if (context.setting.target.ownExecutable)
        return;
    for (const TilePos pos : context.map.tiles()) {
        if (context.tileAt(pos).kind == TileKind::Void &&
            (context.access().isExposed(pos) || context.objectAt(pos).kind == ObjectKind::Enemy))
            report.add(pos,
                       fmt::format("Code {} is no floor code. It can be walked on, but enemies here may stay frozen.",
                                   context.map.at(Plane::Walls, pos)),
                       {report.isShort() ? asSafe(giveRoomCode(context, pos)) : std::nullopt});
    }
}

void checkFloorCodesTouch(const CheckContext& context, Report& report) {
    const auto isPlainFloor = [&](TilePos pos) {
        const TileDef& tile = context.tileAt(pos);
        return tile.kind == TileKind::Floor && !tile.isSecretExit && context.access().isExposed(pos);
    };
    const AreaMap& areas = context.survey().areas;
    for (const TilePos pos : context.map.tiles()) {
        for (const TilePos other : {pos + TilePos{1, 0}, pos + TilePos{0, 1}}) {
            if (context.tileAt(pos).area == context.tileAt(other).area || !isPlainFloor(pos) || !isPlainFloor(other))
                continue;
            const auto [lesser, greater] = std::ranges::minmax(
                pos, other, {}, [&](TilePos tile) { return areas.rooms[areas.roomAt[tile]].tileCount; });
            const Code kept = context.map.at(Plane::Walls, greater);
            report.add(
                pos,
                fmt::format("Floor codes {} and {} touch with no door between. Enemies across the line stand like "
                            "statues until some door opens or shuts.",
                            context.map.at(Plane::Walls, pos), context.map.at(Plane::Walls, other)),
                {report.isShort() ? fillRoom(context, lesser, kept, fmt::format("Fill the room with code {}", kept))
                                  : std::nullopt});
        }
    }
}

void checkFloorCodeShared(const CheckContext& context, Report& report) {
    const AreaMap& areas = context.survey().areas;
    const auto spare = freeFloorCode(context.map, context.game);
    for (int area = 0; area < std::ssize(areas.areas); ++area) {
        const std::vector<int>& rooms = areas.areas[area].rooms;
        const Code code = context.game.floorCode(area).value_or(0);
        if (rooms.size() < 2 || context.game.tile(code).isSecretExit)
            continue;
        const TilePos largest = areas.largestRoomOf(area).centre;
        const TilePos other = areas.rooms[rooms[areas.rooms[rooms[0]].centre == largest ? 1 : 0]].centre;
        report.add(
            other,
            fmt::format(
                "Floor code {} is in {} separate rooms, among them the one at {},{}. A shot in one wakes the others.",
                code, rooms.size(), largest.x, largest.y),
            {fillRoom(context, other, spare, "Give this room a free code")});
    }
}

/// The fewest pushwalls that lie between the start and each tile, or -1 where there is no way at all.
Grid<int> secretDepths(const Terrain& terrain, TilePos start) {
    Grid<int> depths(terrain.tiles.width(), terrain.tiles.height(), -1);
    std::deque<TilePos> pending{start};
    depths[start] = 0;
    while (!pending.empty()) {
        const TilePos pos = pending.front();
        pending.pop_front();
        for (const Direction side : kCardinalDirections) {
            const TilePos next = pos + stepOf(side);
            const TerrainTile tile = terrain.at(next);
            if ((tile.wall && tile.solid && !tile.marker) || depths[next] >= 0)
                continue;
            depths[next] = depths[pos] + (tile.isPushwall() ? 1 : 0);
            pending.insert(tile.isPushwall() ? pending.end() : pending.begin(), next);
        }
    }
    return depths;
}

/// An enemy of another area than `outer` in the room around `inside`, if that room has no door.
std::optional<TilePos> frozenEnemyIn(const CheckContext& context, TilePos inside, int outer) {
    bool hasDoor = false;
    const auto room = spreadFrom({inside}, context.map.tiles(), [&](TilePos pos) {
        const TerrainTile tile = context.terrain.at(pos);
        hasDoor = hasDoor || tile.door;
        return !hasDoor && !tile.wall;
    });
    for (const PlacedEnemy& enemy : context.survey().areas.enemies) {
        if (!hasDoor && room[enemy.tile] != 0 && enemy.area != outer && enemy.area != kNoArea)
            return enemy.tile;
    }
    return std::nullopt;
}

void checkPushwallFloorMismatch(const CheckContext& context, Report& report) {
    if (!context.terrain.start)
        return;
    const Grid<int> depths = secretDepths(context.terrain, *context.terrain.start);
    const AreaMap& areas = context.survey().areas;
    for (const TilePos wall : context.objects) {
        if (!context.terrain.at(wall).wall || !context.access().tiles[wall].pushed)
            continue;
        for (const Direction direction : kCardinalDirections) {
            const TilePos front = wall - stepOf(direction);
            const TilePos behind = wall + stepOf(direction);
            const int outer = areas.areaAt(front);
            const int inner = areas.areaAt(behind);
            if (outer == kNoArea || inner == kNoArea || inner == outer || !context.access().isReached(front) ||
                depths[behind] <= depths[front])
                continue;
            if (const auto enemy = frozenEnemyIn(context, behind, outer))
                report.add(wall,
                           fmt::format("The secret room behind this pushwall has another floor code and no door, so "
                                       "the enemy at {},{} is frozen.",
                                       enemy->x, enemy->y),
                           {fillRoom(context, behind, context.game.floorCode(outer), "Fill it with the outer code")});
        }
    }
}

}  // namespace

std::vector<Rule> floorRules() {
    return {
        {"floor-code-invalid", Severity::Warning, checkFloorCodeInvalid, RuleCost::Search},
        {"floor-codes-touch", Severity::Warning, checkFloorCodesTouch, RuleCost::Search},
        {"floor-code-shared", Severity::Note, checkFloorCodeShared},
        {"pushwall-floor-mismatch", Severity::Warning, checkPushwallFloorMismatch, RuleCost::Search},
    };
}

}  // namespace ww
