#include "tools/playtest/walker.h"

#include "engine/sim/player_turn.h"
#include "tools/playtest/geometry.h"

namespace ww::playtest {
namespace {

constexpr int kLookAheadTiles = 8;

}  // namespace

void Walker::follow(Route route) {
    m_route = std::move(route);
    m_next = 0;
}

bool Walker::isOnCourse(const Knowledge& known) const {
    if (m_route.empty())
        return false;
    const TilePos next = m_route[m_next];
    return tileDistance(next, known.self.tile) <= 1 ||
           (known.at(next).device == Device::None && tileDistance(next, known.self.tile) <= kLookAheadTiles + 1 &&
            known.hasLine(known.self.position, centreOf(next)));
}

Point Walker::nextPoint(const Knowledge& known) {
    const TilePos here = known.self.tile;
    const auto isEasy = [&](TilePos tile) {
        return tile == here || (known.isFree(tile) && known.at(tile).avoidedUntil <= known.now);
    };
    if (m_next + 1 < m_route.size() && m_route[m_next + 1] == here)
        ++m_next;
    while (m_next + 1 < m_route.size() && tileDistance(here, m_route[m_next + 1]) <= kLookAheadTiles &&
           (m_next == 0 || known.at(m_route[m_next]).device == Device::None) &&
           canWalkStraight(known.self.position, centreOf(m_route[m_next + 1]), isEasy))
        ++m_next;
    if (m_route[m_next] != here || m_next + 1 == m_route.size())
        return centreOf(m_route[m_next]);
    const TilePos next = m_route[m_next + 1];
    return centreOf(isInLineWith(known.self.position, next) ? next : here);
}

std::optional<TilePos> Walker::doorAhead(const Knowledge& known) const {
    const bool isBeside = m_route[m_next] == known.self.tile && m_next + 1 < m_route.size();
    return isBeside && known.at(m_route[m_next + 1]).isShut ? std::optional(m_route[m_next + 1]) : std::nullopt;
}

Intent Walker::walk(const Knowledge& known, const Habits& habits) {
    constexpr int kSafeTiles = 3;
    const Point point = nextPoint(known);
    if (const auto door = doorAhead(known))
        m_doorway = {*door, directionOf(*door - known.self.tile)};
    else if (m_doorway && (!known.at(m_doorway->tile).isOpening || std::ranges::count(m_route, m_doorway->tile) == 0))
        m_doorway.reset();
    if (!m_doorway)
        return walkToward(point, known, habits);

    const int facing = degreesOf(m_doorway->direction);
    const bool isOpening = known.at(m_doorway->tile).isOpening;
    const auto backFromDoor = [&](int tiles) {
        return centreOf(m_doorway->tile) - displacement(tiles * kTileUnits, facing);
    };
    int tiles = isOpening && habits.standsBackFromDoors ? kSafeTiles : 1;
    while (tiles > 1 && !known.canWalkTo(backFromDoor(tiles)))
        --tiles;
    const bool presses = !isOpening && useDirection(known.self.angle) == m_doorway->direction;
    return {.facing = facing,
            .stride = presses ? Point{} : strideToward(backFromDoor(tiles), known),
            .buttons = presses ? tap(known.self, button::kUse) : std::uint8_t{0},
            .slack = 0};
}

Intent walkToward(Point point, const Knowledge& known, const Habits& habits) {
    constexpr int kWidestDrift = 15;
    const int facing = known.bearingOf(point);
    const bool setsOff = std::abs(turnBetween(known.self.angle, facing)) <= habits.turnDegrees + kWidestDrift;
    return {.facing = facing, .stride = setsOff ? strideToward(point, known) : Point{}};
}

Point strideToward(Point point, const Knowledge& known) {
    const Point offset = point - known.self.position;
    return lengthOf(offset) <= kLongestStride ? offset : displacement(kLongestStride, known.bearingOf(point));
}

}  // namespace ww::playtest
