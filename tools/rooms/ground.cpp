#include "tools/rooms/ground.h"

#include "tools/edit/surroundings.h"
#include "tools/edit/wall_families.h"

namespace ww {

bool TileMask::add(TilePos pos) {
    if (m_has.valueOr(pos, 1) != 0)
        return false;
    m_has[pos] = 1;
    m_tiles.push_back(pos);
    return true;
}

void TileMask::add(const TileList& tiles) {
    for (const TilePos pos : tiles)
        add(pos);
}

TileList TileMask::spread(TilePos seed, const std::function<bool(TilePos)>& enters, std::size_t most) {
    const std::size_t first = m_tiles.size();
    add(seed);
    for (std::size_t next = first; next < m_tiles.size() && m_tiles.size() - first <= most; ++next) {
        for (const Direction side : kCardinalDirections) {
            if (const TilePos pos = m_tiles[next] + stepOf(side); m_has.valueOr(pos, 1) == 0 && enters(pos))
                add(pos);
        }
    }
    return {m_tiles.begin() + static_cast<std::ptrdiff_t>(first), m_tiles.end()};
}

TileRect boundsOf(const TileList& tiles) {
    if (tiles.empty())
        return {};
    TileRect bounds{tiles.front(), tiles.front()};
    for (const TilePos pos : tiles) {
        bounds = {{std::min(bounds.first.x, pos.x), std::min(bounds.first.y, pos.y)},
                  {std::max(bounds.last.x, pos.x), std::max(bounds.last.y, pos.y)}};
    }
    return bounds;
}

TileList shifted(TileList tiles, TilePos offset) {
    for (TilePos& pos : tiles)
        pos = pos + offset;
    return tiles;
}

bool Ground::isPlainWall(TilePos pos) const {
    return tile(pos).kind == TileKind::Wall && !tile(pos).isSwitch && objectCode(pos) == 0;
}

bool Ground::isSecretWay(TilePos pos) const {
    const ObjectKind kind = object(pos).kind;
    return isWall(pos) && (kind == ObjectKind::Pushwall || kind == ObjectKind::Remote || kind == ObjectKind::Corpse);
}

bool Ground::isExposed(TilePos pos) const {
    for (const TilePos beside : around(pos)) {
        if (beside != pos && isOpen(beside))
            return true;
    }
    return false;
}

bool Ground::suitsDoor(TilePos pos, Direction through) const {
    const TilePos across = stepOf(turned(through, 2));
    return isOpen(pos + stepOf(through)) && isOpen(pos - stepOf(through)) && isWall(pos + across) &&
           isWall(pos - across);
}

TileMask Ground::spaceAt(TilePos pos) const {
    TileMask space(map);
    if (isOpen(pos))
        space.spread(pos, [this](TilePos next) { return isOpen(next); });
    return space;
}

Code Ground::floorCodeAt(TilePos pos) const {
    if (tile(pos).kind != TileKind::Ambush)
        return code(pos);
    const auto beside = neighbourFloorCode(map, game, pos);
    return beside ? *beside : leastUsedFloorCode(map, game);
}

Lining::Lining(const Ground& ground, const TileList& floor) {
    std::map<Code, int> counts;
    for (const TilePos pos : floor) {
        for (const Direction side : kCardinalDirections) {
            if (const TilePos wall = pos + stepOf(side); ground.isPlainWall(wall))
                m_walls.push_back(ground.code(wall));
        }
    }
    for (const Code code : m_walls)
        counts[code] += isDecorated(ground.game.tile(code)) ? 1 : 3;
    const Code commonest =
        counts.empty() ? neighbourWallCode(ground.map, ground.game, floor.front()) : commonestCode(counts).value_or(0);
    std::erase_if(m_walls, [&](Code code) {
        return isDecorated(ground.game.tile(code)) || !areOfOneFamily(ground.game, code, commonest);
    });
    if (m_walls.empty()) {
        const WallFamily family = familyOf(ground.game, commonest);
        m_walls = {family.plain.empty() ? commonest : family.plain.front()};
    }
}

Code Lining::at(TilePos pos) const {
    return m_walls[static_cast<std::size_t>(std::abs(pos.x * 7 + pos.y * 13)) % m_walls.size()];
}

}  // namespace ww
