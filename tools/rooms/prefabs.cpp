#include "tools/rooms/prefabs.h"

#include "tools/edit/objects.h"
#include "tools/edit/surroundings.h"
#include "tools/edit/wall_families.h"
#include "tools/rooms/prefab_parts.h"
#include "tools/rooms/site.h"

#include <fmt/format.h>

namespace ww {
namespace {

enum class CellRole : std::uint8_t { OldFloor, NewFloor, Door, Pushwall, Wall };

struct PrefabCell {
    TilePos tile;
    char sign = ' ';
    CellRole role = CellRole::Wall;
};

TilePos sizeOf(const Prefab& prefab) {
    return {static_cast<int>(prefab.rows.front().size()), static_cast<int>(prefab.rows.size())};
}

/// The place in its rows that goes on the tile pointed at.
TilePos anchorOf(const Prefab& prefab) {
    const TilePos size = sizeOf(prefab);
    return {size.x / 2, prefab.place == Prefab::Place::OnFloor ? size.y / 2 : size.y - 2};
}

CellRole roleOf(char sign, bool isOnOldFloor) {
    if (isOnOldFloor || sign == '_')
        return CellRole::OldFloor;
    if (sign == 'P')
        return CellRole::Pushwall;
    const auto isAny = [sign](std::string_view signs) { return signs.find(sign) != std::string_view::npos; };
    return isAny("DGSE") ? CellRole::Door : isAny("#%X") ? CellRole::Wall : CellRole::NewFloor;
}

/// One prefab in one place, with its top towards `up`.
class PrefabBuilder {
public:
    PrefabBuilder(Site& site, const Prefab& prefab, TilePos anchor, Direction up)
        : m_site(site), m_ground(site.before()), m_prefab(prefab), m_up(up), m_own(m_ground.map) {
        const TilePos size = sizeOf(prefab);
        const bool isOnFloor = prefab.place == Prefab::Place::OnFloor;
        m_host = isOnFloor ? anchor : anchor - stepOf(up);
        for (const TilePos place : TileRect{{}, size - TilePos{1, 1}}) {
            const char sign = prefab.rows[place.y][place.x];
            const TilePos offset = place - anchorOf(prefab);
            const TilePos tile = anchor + stepsOf(turned(up, -2), offset.x) - stepsOf(up, offset.y);
            if (sign != ' ')
                m_cells.push_back({tile, sign, roleOf(sign, isOnFloor || place.y == size.y - 1)});
        }
        for (const PrefabCell& cell : m_cells) {
            if (cell.role != CellRole::Wall)
                m_own.add(cell.tile);
        }
    }

    [[nodiscard]] Result<> checkRoom() const {
        for (const PrefabCell& cell : m_cells) {
            const std::string where = fmt::format("{},{}", cell.tile.x, cell.tile.y);
            if (cell.role == CellRole::Wall ? !m_ground.map.contains(cell.tile) : !m_ground.isInside(cell.tile))
                return fail("It does not fit on the map here");
            if (cell.role == CellRole::OldFloor) {
                const ObjectDef& there = m_ground.object(cell.tile);
                const bool isFree = cell.sign == '_'
                                        ? !there.blocking && !there.isActor() && there.facing == Direction::None
                                        : m_ground.objectCode(cell.tile) == 0;
                if (!m_ground.isOpen(cell.tile) || !isFree)
                    return fail(fmt::format("It needs free floor at {}", where));
            } else if (!m_ground.isPlainWall(cell.tile) || (cell.sign != '#' && spoilsNeighbour(cell))) {
                return fail(fmt::format("There is not enough rock here: {} belongs to something else", where));
            }
        }
        return {};
    }

    [[nodiscard]] Result<RoomPlan> build() {
        const Lining lining(m_ground, m_ground.spaceAt(m_host).tiles());
        RoomPlan plan;
        for (const PrefabCell& cell : m_cells) {
            WW_TRY(const PrefabPart part, prefabPart(m_ground.game, cell.sign));
            buildGround(cell, part, lining);
            if (part.object != 0)
                putObject(cell.tile, part.object);
            plan.built.push_back(cell.tile);
        }
        plan.remark = giveFloorCodes();
        return m_site.finish(std::move(plan), m_host, m_host);
    }

private:
    /// Whether building this cell would open, or show a switch to, a room other than the one that it is put in.
    [[nodiscard]] bool spoilsNeighbour(const PrefabCell& cell) const {
        return std::ranges::any_of(kCardinalDirections, [&](Direction side) {
            const TilePos beside = cell.tile + stepOf(side);
            return m_ground.map.contains(beside) && !m_ground.isPlainWall(beside) && !m_own.has(beside);
        });
    }

    void buildGround(const PrefabCell& cell, const PrefabPart& part, const Lining& lining) {
        if (cell.role == CellRole::NewFloor || cell.role == CellRole::Door) {
            m_site.dig(cell.tile, part.tile != 0 ? part.tile : m_ground.floorCodeAt(m_host), m_host);
        } else if (part.tile != 0) {
            m_site.build(cell.tile, part.tile);
        } else if (cell.sign == '%' || cell.sign == 'P') {
            const std::vector<Code> decorated = familyOf(m_ground.game, lining.at(cell.tile)).decorated;
            m_site.build(cell.tile, decorated.empty() ? lining.at(cell.tile) : decorated.front());
        } else if (cell.role == CellRole::Wall && !m_ground.isExposed(cell.tile)) {
            m_site.build(cell.tile, lining.at(cell.tile));
        }
    }

    void putObject(TilePos tile, Code code) {
        const Definitions& game = m_ground.game;
        for (const TilePos pos : game.object(code).kind == ObjectKind::Start ? m_ground.map.tiles() : TileRect{}) {
            if (m_ground.object(pos).kind == ObjectKind::Start)
                m_site.set(Plane::Objects, pos, 0);
        }
        const int eighths = static_cast<int>(m_up) - static_cast<int>(Direction::North);
        m_site.set(Plane::Objects, tile,
                   objectFacing(game, code, turned(game.object(code).facing, eighths)).value_or(code));
    }

    /// Returns a sentence if the codes ran out.
    std::string giveFloorCodes() {
        const Ground& ground = m_site.now();
        const auto isOnThisSide = [&](TilePos pos) { return m_own.has(pos) && !ground.isDoor(pos); };
        TileMask coded(ground.map);
        coded.spread(m_host, isOnThisSide);
        for (const PrefabCell& cell : m_cells) {
            if (m_prefab.hearsRoom || cell.role != CellRole::NewFloor || cell.sign == '0' || coded.has(cell.tile))
                continue;
            const auto code = freeFloorCode(ground.map, ground.game);
            if (!code)
                return "No floor code is free, so it has this room's and will hear it.";
            for (const TilePos pos : coded.spread(cell.tile, isOnThisSide)) {
                if (ground.isOpen(pos) && ground.tile(pos).kind != TileKind::Ambush)
                    m_site.set(Plane::Walls, pos, *code);
            }
        }
        return "";
    }

    Site& m_site;
    const Ground& m_ground;
    const Prefab& m_prefab;
    Direction m_up;
    TilePos m_host;
    std::vector<PrefabCell> m_cells;
    TileMask m_own;  ///< All but its walls.
};

}  // namespace

Result<RoomPlan> placePrefab(const Map& map, const Definitions& game, const Prefab& prefab, TilePos tile,
                             int quarterTurns) {
    Site site(map, game, rectangleTiles(around(tile)));
    const Ground& ground = site.before();
    const bool isOnFloor = prefab.place == Prefab::Place::OnFloor;
    Result<> outcome = fail(isOnFloor ? "Point at the floor of a room" : "Point at a wall of a room");
    bool isFirst = true;
    for (int turn = 0; turn < (isOnFloor ? 1 : 4); ++turn) {
        const Direction up = turned(Direction::North, -2 * (quarterTurns + turn));
        const TilePos anchor = !isOnFloor && ground.isOpen(tile) ? tile + stepOf(up) : tile;
        if (isOnFloor ? !ground.isOpen(tile) : ground.isOpen(anchor) || !ground.isOpen(anchor - stepOf(up)))
            continue;
        PrefabBuilder builder(site, prefab, anchor, up);
        const Result<> fits = builder.checkRoom();
        if (fits)
            return builder.build();
        if (std::exchange(isFirst, false))
            outcome = fits;
    }
    return Failure(outcome.error());
}

Result<Map> prefabExample(const Definitions& game, const Prefab& prefab, Code wall) {
    const TilePos size = sizeOf(prefab);
    Map map = Map::blank({}, size.x + 2, size.y + 2);
    const Code floor = leastUsedFloorCode(map, game);
    std::ranges::fill(map.plane(Plane::Walls).cells(), wall);
    for (const TilePos pos : map.tiles().grown(-1)) {
        const bool isRoom = pos.y == size.y || prefab.rows[pos.y - 1].find('_') != std::string_view::npos;
        if (isRoom || prefab.place == Prefab::Place::OnFloor)
            map.set(Plane::Walls, pos, floor);
    }
    WW_TRY(const RoomPlan plan, placePrefab(map, game, prefab, anchorOf(prefab) + TilePos{1, 1}));
    plan.edit.applyTo(map);
    return map;
}

}  // namespace ww
