#include "tools/rooms/site.h"

#include "tools/edit/doors.h"
#include "tools/edit/surroundings.h"
#include "tools/edit/wall_families.h"

#include <fmt/format.h>

namespace ww {
namespace {

/// The commonest of the walls that lie deep in rock, judged from a sample.
Code rockOf(const Ground& ground, TilePos near) {
    constexpr int kStride = 3;
    std::map<Code, int> counts;
    for (int y = 1; y < ground.map.height(); y += kStride) {
        for (int x = 1; x < ground.map.width(); x += kStride) {
            if (ground.isPlainWall({x, y}) && !ground.isExposed({x, y}))
                ++counts[ground.code({x, y})];
        }
    }
    return counts.empty() ? neighbourWallCode(ground.map, ground.game, near) : commonestCode(counts).value_or(0);
}

bool isSealedAndEmpty(const Ground& ground, const TileList& space) {
    return std::ranges::all_of(space, [&](TilePos pos) {
        return ground.objectCode(pos) == 0 && std::ranges::none_of(kCardinalDirections, [&](Direction side) {
                   return ground.isDoor(pos + stepOf(side)) || ground.isSecretWay(pos + stepOf(side));
               });
    });
}

bool isOutside(const Ground& ground, const TileList& space) {
    return ground.code(space.front()) == 0 ||
           std::ranges::any_of(space, [&](TilePos pos) { return !ground.isInside(pos); });
}

/// A room that has only just been drawn is a rectangle, or has a code of its own.
bool looksLeftOver(const Ground& ground, const TileList& space) {
    const TileRect bounds = boundsOf(space);
    const Code code = ground.code(space.front());
    return bounds.width() * bounds.height() != std::ssize(space) &&
           (ground.game.tile(code).isSecretExit ||
            std::ranges::count(ground.map.plane(Plane::Walls).cells(), code) > std::ssize(space));
}

Direction wayThrough(const TileDef& door) {
    return door.passage == Passage::EastWest ? Direction::East : Direction::South;
}

/// Something that the game gets wrong, which a change must not bring about.
struct Flaw {
    std::string_view what;
    bool (*isAt)(const Ground&, TilePos);
};

bool isAmbushAtDoor(const Ground& ground, TilePos pos) {
    return ground.tile(pos).kind == TileKind::Ambush &&
           std::ranges::any_of(kCardinalDirections, [&](Direction side) { return ground.isDoor(pos + stepOf(side)); });
}

bool isAmbushWithNoFloor(const Ground& ground, TilePos pos) {
    return ground.tile(pos).kind == TileKind::Ambush && std::ranges::none_of(kCardinalDirections, [&](Direction side) {
               return ground.tile(pos + stepOf(side)).kind == TileKind::Floor;
           });
}

bool touchesOtherCode(const Ground& ground, TilePos pos) {
    const auto differs = [&](TilePos other) {
        return ground.tile(other).kind == TileKind::Floor && ground.code(other) != ground.code(pos);
    };
    return ground.tile(pos).kind == TileKind::Floor && (differs(pos + TilePos{1, 0}) || differs(pos + TilePos{0, 1}));
}

Result<> checkFlaws(const Ground& before, const Ground& now, const TileRect& region) {
    constexpr std::array<Flaw, 3> kFlaws{{{"A door would not work properly beside the ambush tile", isAmbushAtDoor},
                                          {"There would be no floor beside the ambush tile", isAmbushWithNoFloor},
                                          {"Two floor codes would meet with no door between them", touchesOtherCode}}};
    for (const Flaw& flaw : kFlaws) {
        int added = 0;
        TilePos where;
        for (const TilePos pos : region) {
            const int change = (flaw.isAt(now, pos) ? 1 : 0) - (flaw.isAt(before, pos) ? 1 : 0);
            added += change;
            where = change > 0 ? pos : where;
        }
        if (added > 0)
            return fail(fmt::format("{} at {},{}", flaw.what, where.x, where.y));
    }
    return {};
}

}  // namespace

Site::Site(const Map& map, const Definitions& game, const TileList& inUse)
    : m_original(map),
      m_solid(map),
      m_before{m_solid, game},
      m_now{m_work, game},
      m_rock(rockOf(m_before, inUse.front())),
      m_touched(map),
      m_expendable(map),
      m_dressed(map.width(), map.height()) {
    fillUnusedSpace(inUse);
    m_work = m_solid;
}

void Site::fillUnusedSpace(const TileList& inUse) {
    const Ground original{m_original, m_before.game};
    TileMask seen(m_original);
    for (const TilePos seed : m_original.tiles()) {
        if (seen.has(seed) || !original.isOpen(seed))
            continue;
        const TileList space = seen.spread(seed, [&](TilePos pos) { return original.isOpen(pos); });
        if (!isSealedAndEmpty(original, space))
            continue;
        const bool isMeant = std::ranges::find_first_of(space, inUse) != space.end();
        if (isOutside(original, space) || (!isMeant && looksLeftOver(original, space))) {
            for (const TilePos pos : space)
                m_solid.set(Plane::Walls, pos, m_rock);
        }
    }
}

void Site::touch(TilePos pos) {
    m_touched.add(pos);
    m_dressed[pos] = 1;
}

void Site::overwrite(TilePos pos) {
    if (!m_work.contains(pos) || m_now.isPlainWall(pos) || (m_expendable.has(pos) && m_now.isBareFloor(pos)))
        return;
    m_overwritten.insert(pos);
    if (m_now.object(pos).kind == ObjectKind::Start)
        m_buriedStart = pos;
}

void Site::lift(TilePos pos) {
    m_touched.add(pos);
    m_dressed[pos] = 0;
    m_work.set(Plane::Walls, pos, m_rock);
    for (int plane = 1; plane < m_work.planeCount(); ++plane)
        m_work.planes[plane][pos] = 0;
}

void Site::copy(TilePos from, TilePos to) {
    touch(to);
    for (int plane = 0; plane < m_work.planeCount(); ++plane)
        m_work.planes[plane][to] = m_solid.planes[plane][from];
}

void Site::build(TilePos pos, Code code) {
    set(Plane::Walls, pos, code);
    set(Plane::Objects, pos, 0);
}

void Site::dig(TilePos pos, Code floor, TilePos model) {
    build(pos, floor);
    if (m_work.planeCount() > static_cast<int>(Plane::Flats))
        set(Plane::Flats, pos, m_solid.at(Plane::Flats, model));
}

void Site::set(Plane plane, TilePos pos, Code code) {
    touch(pos);
    m_work.set(plane, pos, code);
}

void Site::line(const TileList& floor, const Lining& lining) {
    const TileMask own(m_work, floor);
    const auto isShared = [&](TilePos wall) {
        for (const TilePos pos : around(wall)) {
            if (m_now.isOpen(pos) && !own.has(pos))
                return true;
        }
        return false;
    };
    for (const TilePos pos : floor) {
        for (const TilePos wall : around(pos)) {
            if (m_now.isPlainWall(wall) && !isShared(wall))
                build(wall, lining.at(wall));
        }
    }
}

/// Turns each door to fit, and walls up those that have lost the floor on one side.
void Site::mendDoors(const TileRect& region) {
    for (const TilePos pos : region) {
        if (!m_now.isDoor(pos))
            continue;
        if (m_touched.has(pos)) {
            m_work.set(Plane::Walls, pos, fittedDoor(m_work, m_now.game, pos, m_now.code(pos)));
        } else if (const Direction way = wayThrough(m_now.tile(pos));
                   m_before.suitsDoor(pos, way) && !m_now.suitsDoor(pos, way)) {
            const bool leadsOn = m_now.isOpen(pos + stepOf(way)) && m_now.isOpen(pos - stepOf(way));
            overwrite(pos);
            if (leadsOn)
                dig(pos, m_now.floorCodeAt(pos + stepOf(way)), pos);
            else
                lift(pos);
        }
    }
}

Result<> Site::checkJoined(TilePos from, TilePos to) {
    constexpr std::size_t kLargestSliver = 8;
    const auto isPassable = [this](TilePos pos) { return m_now.isPassable(pos); };
    TileMask wasJoined(m_work);
    TileMask joined(m_work);
    joined.spread(to, isPassable);
    TileList origins{from};
    origins.insert(origins.end(), m_overwritten.begin(), m_overwritten.end());
    for (const TilePos origin : origins) {
        if (wasJoined.has(origin) || !m_before.isPassable(origin))
            continue;
        bool hasMainPart = origin == from;
        for (const TilePos seed : wasJoined.spread(origin, [this](TilePos pos) { return m_before.isPassable(pos); })) {
            if (joined.has(seed) || m_touched.has(seed))
                continue;
            const TileList part = joined.spread(seed, isPassable);
            const bool isSliver = part.size() <= kLargestSliver &&
                                  std::ranges::all_of(part, [this](TilePos pos) { return m_now.isBareFloor(pos); });
            if (!isSliver && std::exchange(hasMainPart, true))
                return fail(fmt::format("That would cut off the part of the map at {},{}", seed.x, seed.y));
            for (const TilePos pos : isSliver&& hasMainPart ? part : TileList{}) {
                overwrite(pos);
                lift(pos);
            }
        }
    }
    return {};
}

/// The commonest plain wall close by that was in view already, or that was chosen on purpose.
Code Site::wallNear(TilePos pos) const {
    std::map<Code, int> counts;
    for (const TilePos other : around(pos).grown(1)) {
        const bool wasInView = !m_touched.has(other) && m_before.isExposed(other);
        if (m_now.isPlainWall(other) && !isDecorated(m_now.tile(other)) && m_now.isExposed(other) &&
            (wasInView || m_dressed[other] != 0))
            counts[m_now.code(other)] += tileDistance(pos, other) == 1 ? 4 : 1;
    }
    return commonestCode(counts).value_or(m_now.code(pos));
}

void Site::dressWalls(const TileRect& region) {
    for (const TilePos pos : region) {
        if (!m_now.isPlainWall(pos))
            continue;
        const bool wasInView = m_before.isWall(pos) && m_before.isExposed(pos) && !m_touched.has(pos);
        if (!m_now.isExposed(pos) && wasInView)
            m_work.set(Plane::Walls, pos, m_rock);
        else if (m_now.isExposed(pos) && !wasInView && m_dressed[pos] == 0)
            m_work.set(Plane::Walls, pos, wallNear(pos));
    }
}

Result<RoomPlan> Site::finish(RoomPlan plan, TilePos from, TilePos to) {
    if (m_buriedStart)
        return fail(fmt::format("That would bury the player's start at {},{}", m_buriedStart->x, m_buriedStart->y));
    const auto changedRegion = [this] { return boundsOf(m_touched.tiles()).grown(1).clippedTo(m_work.tiles()); };
    mendDoors(changedRegion());
    WW_CHECK(checkJoined(from, to));
    WW_CHECK(checkFlaws(m_before, m_now, changedRegion()));
    dressWalls(changedRegion());

    for (const TilePos pos : changedRegion()) {
        const bool staysUnused = m_original.at(Plane::Walls, pos) != m_solid.at(Plane::Walls, pos) &&
                                 m_now.isPlainWall(pos) && !m_now.isExposed(pos);
        for (int number = 0; number < m_work.planeCount() && !staysUnused; ++number) {
            if (const auto plane = static_cast<Plane>(number); m_work.at(plane, pos) != m_original.at(plane, pos))
                plan.edit.set(m_original, plane, pos, m_work.at(plane, pos));
        }
    }
    plan.overwritten = m_overwritten;
    for (const auto& [was, is] : plan.moved) {
        if (m_now.objectCode(is) != m_before.objectCode(was))
            plan.overwritten.insert(was);
    }
    return plan;
}

}  // namespace ww
