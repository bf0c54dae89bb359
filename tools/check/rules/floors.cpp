#include "tools/check/fixes.h"
#include "tools/edit/surroundings.h"

#include <fmt/format.h>

#include <deque>
#include <utility>

namespace ww {
namespace {

void checkFloorCodeInvalid(const CheckContext& context, Report& report) {
    if (context.game.engine.ownExecutable)
        return;
    Grid<std::uint8_t> left(context.map.width(), context.map.height());
    for (const TilePos pos : left.tiles()) {
        left[pos] = context.tileAt(pos).kind == TileKind::Void &&
                            (context.access().isExposed(pos) || context.objectAt(pos).kind == ObjectKind::Enemy)
                        ? 1
                        : 0;
    }
    for (const TilePos first : left.tiles()) {
        if (std::exchange(left[first], 0) == 0)
            continue;
        // The whole patch gets the code of the floor that it touches.
        std::vector<TilePos> patch{first};
        std::optional<Code> code;
        for (std::size_t done = 0; done < patch.size(); ++done) {
            for (const Direction side : kCardinalDirections) {
                const TilePos next = patch[done] + stepOf(side);
                if (left.contains(next) && std::exchange(left[next], 0) != 0)
                    patch.push_back(next);
                else if (!code && context.tileAt(next).kind == TileKind::Floor && !context.tileAt(next).isSecretExit)
                    code = context.map.at(Plane::Walls, next);
            }
        }
        if (!code && report.isShort())
            code = neighbourFloorCode(context.map, context.game, first);
        for (const TilePos pos : patch)
            report.add(pos,
                       fmt::format("Code {} is no floor code. It can be walked on, but enemies here may stay frozen.",
                                   context.map.at(Plane::Walls, pos)),
                       {asSafe(changeCell(context, "Give it the room's floor code", Plane::Walls, pos, code))});
    }
}

void checkFloorCodesTouch(const CheckContext& context, Report& report) {
    const auto isPlainFloor = [&](TilePos pos) {
        const TileDef& tile = context.tileAt(pos);
        return tile.kind == TileKind::Floor && !tile.isSecretExit && context.access().isExposed(pos);
    };
    const AreaMap& areas = context.survey.areas;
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
    const AreaMap& areas = context.survey.areas;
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

/// The enemies of each room that has no door. A room is looked at once, however many pushwalls lead to it.
class DoorlessRooms {
public:
    explicit DoorlessRooms(const CheckContext& context)
        : m_terrain(context.terrain), m_roomAt(context.map.width(), context.map.height(), -1) {
        for (const PlacedEnemy& enemy : context.survey.areas.enemies) {
            if (m_roomAt[enemy.tile] < 0)
                addRoomAround(enemy.tile);
            if (enemy.area != kNoArea && m_isDoorless[m_roomAt[enemy.tile]])
                m_enemies[m_roomAt[enemy.tile]].try_emplace(enemy.area, enemy.tile);
        }
    }

    /// An enemy of another area than `outer` in the room around `inside`.
    [[nodiscard]] std::optional<TilePos> frozenEnemy(TilePos inside, int outer) const {
        std::optional<TilePos> first;
        if (const auto room = m_enemies.find(m_roomAt[inside]); room != m_enemies.end()) {
            for (const auto& [area, tile] : room->second)
                first = area == outer ? first : std::min(first.value_or(tile), tile);
        }
        return first;
    }

private:
    void addRoomAround(TilePos seed) {
        const int room = static_cast<int>(m_isDoorless.size());
        bool isDoorless = !m_terrain.tiles[seed].wall && !m_terrain.tiles[seed].door;
        m_roomAt[seed] = room;
        for (std::vector<TilePos> pending(isDoorless ? 1 : 0, seed); !pending.empty();) {
            const TilePos pos = pending.back();
            pending.pop_back();
            for (const Direction side : kCardinalDirections) {
                const TilePos next = pos + stepOf(side);
                const TerrainTile tile = m_terrain.at(next);
                isDoorless = isDoorless && !tile.door;
                if (!tile.door && !tile.wall && std::exchange(m_roomAt[next], room) != room)
                    pending.push_back(next);
            }
        }
        m_isDoorless.push_back(isDoorless);
    }

    const Terrain& m_terrain;
    Grid<int> m_roomAt;
    std::vector<bool> m_isDoorless;
    std::map<int, std::map<int, TilePos>> m_enemies;  ///< By room and area, the first of each.
};

void checkPushwallFloorMismatch(const CheckContext& context, Report& report) {
    if (!context.terrain.start)
        return;
    const DoorlessRooms rooms(context);
    const Grid<int> depths = secretDepths(context.terrain, *context.terrain.start);
    const AreaMap& areas = context.survey.areas;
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
            if (const auto enemy = rooms.frozenEnemy(behind, outer))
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
        {"floor-code-invalid", Severity::Warning, checkFloorCodeInvalid, RuleCost::Search, RuleScope::Hardest,
         SameCause::Touching},
        {"floor-codes-touch", Severity::Warning, checkFloorCodesTouch, RuleCost::Search, RuleScope::Hardest,
         SameCause::Touching},
        {"floor-code-shared", Severity::Note, checkFloorCodeShared},
        {"pushwall-floor-mismatch", Severity::Warning, checkPushwallFloorMismatch, RuleCost::Search},
    };
}

}  // namespace ww
