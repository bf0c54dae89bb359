#pragma once

#include "engine/rules/definitions.h"
#include "tools/edit/shapes.h"

namespace ww {

[[nodiscard]] constexpr TilePos stepsOf(Direction direction, int count) {
    return {stepOf(direction).x * count, stepOf(direction).y * count};
}
/// How far `offset` goes in a level or upright direction.
[[nodiscard]] constexpr int distanceAlong(Direction direction, TilePos offset) {
    return stepOf(direction).x * offset.x + stepOf(direction).y * offset.y;
}
/// The tile and the eight round it.
[[nodiscard]] inline TileRect around(TilePos pos) {
    return TileRect{pos, pos}.grown(1);
}

/// Tiles of one map in the order that they were added, with a test for membership that is quick enough for a drag.
class TileMask {
public:
    explicit TileMask(const Map& map, const TileList& tiles = {}) : m_has(map.width(), map.height()) { add(tiles); }

    /// Returns whether the tile is new. One outside the map is ignored.
    bool add(TilePos pos);
    void add(const TileList& tiles);
    /// Adds `seed`, and what hangs together with it by edges through tiles that `enters` accepts and that are not here
    /// yet. Returns those tiles, nearest first, stopping once there are more than `most`.
    TileList spread(TilePos seed, const std::function<bool(TilePos)>& enters, std::size_t most = SIZE_MAX);

    [[nodiscard]] bool has(TilePos pos) const { return m_has.valueOr(pos, 0) != 0; }
    [[nodiscard]] const TileList& tiles() const { return m_tiles; }

private:
    Grid<std::uint8_t> m_has;
    TileList m_tiles;
};

[[nodiscard]] TileRect boundsOf(const TileList& tiles);
[[nodiscard]] TileList shifted(TileList tiles, TilePos offset);

/// What a builder needs to know of a map's tiles. Beyond the edge is wall.
struct Ground {
    const Map& map;
    const Definitions& game;

    [[nodiscard]] Code code(TilePos pos) const { return map.plane(Plane::Walls).valueOr(pos, 0); }
    [[nodiscard]] const TileDef& tile(TilePos pos) const { return game.tile(code(pos)); }
    [[nodiscard]] Code objectCode(TilePos pos) const { return map.plane(Plane::Objects).valueOr(pos, 0); }
    [[nodiscard]] const ObjectDef& object(TilePos pos) const { return game.object(objectCode(pos)); }

    /// Whether it is on the map and not on its border.
    [[nodiscard]] bool isInside(TilePos pos) const { return map.tiles().grown(-1).contains(pos); }
    [[nodiscard]] bool isWall(TilePos pos) const { return !map.contains(pos) || tile(pos).kind == TileKind::Wall; }
    [[nodiscard]] bool isDoor(TilePos pos) const { return tile(pos).kind == TileKind::Door; }
    [[nodiscard]] bool isOpen(TilePos pos) const { return !isWall(pos) && !isDoor(pos); }
    [[nodiscard]] bool isBareFloor(TilePos pos) const { return isOpen(pos) && objectCode(pos) == 0; }
    /// A wall that does nothing: no switch, and with no marker on it.
    [[nodiscard]] bool isPlainWall(TilePos pos) const;
    /// A wall that slides, that a switch removes, or that a dead guard makes walk-through.
    [[nodiscard]] bool isSecretWay(TilePos pos) const;
    [[nodiscard]] bool isPassable(TilePos pos) const { return !isWall(pos) || isSecretWay(pos); }
    /// Whether any of the eight tiles round it is open.
    [[nodiscard]] bool isExposed(TilePos pos) const;
    /// Whether a door on the tile, walked through in this direction, would have floor before and behind it and a wall
    /// on either side.
    [[nodiscard]] bool suitsDoor(TilePos pos, Direction through) const;
    /// The open tiles that can be walked to from `pos` with no door or pushwall, nearest first.
    [[nodiscard]] TileMask spaceAt(TilePos pos) const;
    /// The code of the tile's floor or, for an ambush tile, of the floor beside it.
    [[nodiscard]] Code floorCodeAt(TilePos pos) const;
};

/// The plain walls of a room in their own proportions, for building more of it.
class Lining {
public:
    explicit Lining(Code wall) : m_walls{wall} {}
    /// From the commonest family of the walls beside `floor`.
    Lining(const Ground& ground, const TileList& floor);

    [[nodiscard]] Code at(TilePos pos) const;

private:
    std::vector<Code> m_walls;
};

}  // namespace ww
