#include "tools/rooms/room_moves.h"

#include "tools/edit/wall_families.h"
#include "tools/rooms/room_links.h"

namespace ww {
namespace {

/// Carries some or all of a room's floor to another place, with the walls round it.
class Carriage {
public:
    /// `carries` says which of the tiles round `body` may go with it.
    Carriage(Site& site, const RoomShape& room, const TileList& body, TilePos offset,
             const std::function<bool(TilePos)>& carries)
        : m_site(site),
          m_before(site.before()),
          m_offset(offset),
          m_lining(m_before, room.floor.tiles()),
          m_whole(m_before.map, room.floorWithAnnexes()),
          m_body(m_before.map, body),
          m_shell(m_before.map),
          m_floor(m_before.map),
          m_links(findLinks(m_before, body, m_whole)) {
        for (const TilePos pos : body) {
            for (const TilePos beside : around(pos)) {
                if (!m_whole.has(beside) && carries(beside))
                    m_shell.add(beside);
            }
        }
        std::erase_if(m_links, [&](const RoomLink& link) { return !m_shell.has(link.mouth.front()); });
    }

    [[nodiscard]] const TileMask& whole() const { return m_whole; }
    [[nodiscard]] const Lining& lining() const { return m_lining; }

    [[nodiscard]] Result<> lift() {
        if (!std::ranges::all_of(m_body.tiles(), [this](TilePos pos) { return m_before.isInside(pos + m_offset); }))
            return fail("That would take the room over the edge of the map");
        for (const TilePos pos : m_body.tiles())
            m_site.lift(pos);
        for (const TilePos pos : m_shell.tiles()) {
            if (isOurs(pos))
                m_site.lift(pos);
        }
        for (const TilePos pos : m_shell.tiles()) {
            const auto isInUse = [&](Direction side) {
                return m_site.now().isPassable(pos + stepOf(side)) || m_site.now().tile(pos + stepOf(side)).isSwitch;
            };
            if (m_before.isPlainWall(pos) && std::ranges::none_of(kCardinalDirections, isInUse))
                m_site.lift(pos);
        }
        for (const RoomLink& link : m_links)
            stretchCorridor(m_site, link, m_offset);
        return {};
    }

    /// Sets it down beside the rest of the room, which `extra` has been added to.
    void land(const TileList& extra, RoomPlan& plan) {
        for (const TilePos pos : m_whole.tiles()) {
            if (!m_body.has(pos) && m_site.now().isOpen(pos))
                m_floor.add(pos);
        }
        m_floor.add(extra);
        for (const TilePos pos : m_body.tiles()) {
            const TilePos to = pos + m_offset;
            const bool isOwnFloor = !m_floor.add(to);
            if (isOwnFloor && m_before.objectCode(pos) == 0)
                continue;
            if (!isOwnFloor || m_site.now().objectCode(to) != 0)
                m_site.overwrite(to);
            m_site.copy(pos, to);
            if (m_before.objectCode(pos) != 0)
                plan.moved[pos] = to;
        }
        const TileMask landing(m_before.map, shifted(m_shell.tiles(), m_offset));
        for (const TilePos pos : m_shell.tiles()) {
            const TilePos to = pos + m_offset;
            if (isOurs(pos) && m_before.objectCode(pos) != 0)
                plan.moved[pos] = to;
            if (!m_floor.has(to) && (isOurs(pos) || !staysNeighbours(pos, to, landing)))
                landWall(pos, to);
        }
    }

    [[nodiscard]] Result<> rejoinLinks() {
        for (const RoomLink& link : m_links)
            WW_CHECK(rejoin(m_site, link, m_floor, m_offset));
        return {};
    }

    /// The whole room's, once it has landed.
    [[nodiscard]] const TileMask& floor() const { return m_floor; }

private:
    /// Whether a tile of the shell is a door, opening, pushwall or switch that belongs to this room.
    [[nodiscard]] bool isOurs(TilePos pos) const {
        const auto faces = [&](Direction side) { return m_body.has(pos + stepOf(side)); };
        if (m_before.isPlainWall(pos) || std::ranges::none_of(kCardinalDirections, faces))
            return false;
        const auto isUsedByNeighbour = [&](Direction side) {
            return m_before.isOpen(pos + stepOf(side)) && !m_whole.has(pos + stepOf(side));
        };
        return !m_before.tile(pos).isSwitch || faces(Direction::East) || faces(Direction::West) ||
               std::ranges::none_of(kCardinalDirections, isUsedByNeighbour);
    }

    /// Whether a wall lands on one that another room goes on using, and has no decoration to add to it.
    [[nodiscard]] bool staysNeighbours(TilePos from, TilePos to, const TileMask& landing) const {
        const Ground& ground = m_site.now();
        const auto isNeighbours = [&](Direction side) {
            const TilePos pos = to + stepOf(side);
            return ground.isOpen(pos) && !m_floor.has(pos) && !landing.has(pos);
        };
        const bool decorates =
            isDecorated(m_before.tile(from)) && ground.isPlainWall(to) && !isDecorated(ground.tile(to));
        return ground.isWall(to) && !decorates && std::ranges::any_of(kCardinalDirections, isNeighbours);
    }

    void landWall(TilePos from, TilePos to) {
        const Ground& ground = m_site.now();
        if (m_before.isDoor(from) && ground.isDoor(to) && m_before.tile(from).keys == 0)
            return;
        m_site.overwrite(to);
        if (m_before.isPlainWall(from) || isOurs(from))
            m_site.copy(from, to);
        else
            m_site.build(to, m_lining.at(to));
    }

    Site& m_site;
    const Ground& m_before;
    TilePos m_offset;
    Lining m_lining;
    TileMask m_whole;
    TileMask m_body;
    TileMask m_shell;
    TileMask m_floor;
    std::vector<RoomLink> m_links;
};

/// The floor between where a side was and where it is going, with walls at both ends.
TileList fillGap(Site& site, const Carriage& carriage, const RoomEdge& edge, int steps) {
    const TilePos across = stepOf(turned(edge.outward, 2));
    TileList gap;
    for (int step = 0; step < steps; ++step) {
        for (const TilePos pos : edge.row) {
            gap.push_back(pos + stepsOf(edge.outward, step));
            if (carriage.whole().has(gap.back()) && site.now().isOpen(gap.back()))
                continue;
            site.overwrite(gap.back());
            site.dig(gap.back(), site.before().floorCodeAt(pos), pos);
        }
    }
    const TileMask dug(site.now().map, gap);
    for (const TilePos pos : shifted(gap, stepOf(edge.outward))) {
        for (const TilePos wall : {pos + across, pos - across}) {
            const bool isInLine = dug.has(wall - stepOf(edge.outward));
            const bool isRoom = carriage.whole().has(wall) && site.now().isOpen(wall);
            const bool isNeighbours = site.now().isWall(wall) && site.now().isOpen(wall + wall - pos);
            if (!isInLine && !isRoom && !isNeighbours) {
                site.overwrite(wall);
                site.build(wall, carriage.lining().at(wall));
            }
        }
    }
    return gap;
}

/// Walls up the floor that a side is drawn back over. Returns the doors and openings that are lost with it.
Result<std::vector<RoomLink>> cutBack(Site& site, const RoomShape& room, const Carriage& carriage, const RoomEdge& edge,
                                      int steps) {
    const TileList landing = shifted(edge.row, stepsOf(edge.outward, -steps));
    if (std::ranges::count_if(landing, [&](TilePos pos) { return room.floor.has(pos); }) * 2 <= std::ssize(landing))
        return fail("That would leave nothing of this part of the room");
    TileList cut;
    for (int step = 0; step < steps; ++step) {
        for (const TilePos pos : shifted(edge.row, stepsOf(edge.outward, -step))) {
            if (room.floor.has(pos))
                cut.push_back(pos);
        }
    }
    std::vector<RoomLink> lost = findLinks(site.before(), cut, TileMask(site.now().map, room.floor.tiles()));
    const auto staysOpen = [&](TilePos mouth) { return distanceAlong(edge.outward, mouth - landing.front()) <= 0; };
    std::erase_if(lost, [&](const RoomLink& link) {
        return link.outward == edge.outward || std::ranges::any_of(link.mouth, staysOpen);
    });
    site.giveUp(cut);
    for (const TilePos pos : cut) {
        site.overwrite(pos);
        site.lift(pos);
    }
    for (const RoomLink& link : lost) {
        for (const TilePos pos : link.mouth) {
            if (site.now().objectCode(pos) != 0)
                site.overwrite(pos);
            site.build(pos, carriage.lining().at(pos));
        }
    }
    return lost;
}

Result<RoomPlan> moveEdge(const Map& map, const Definitions& game, TilePos tile, Direction outward, int steps) {
    Site site(map, game, {tile});
    const RoomShape room = findRoom(site.before(), tile);
    if (!room.floor.has(tile) || room.floor.has(tile + stepOf(outward)))
        return fail("There is no wall of a room to move here");
    const RoomEdge edge = findEdge(room, tile, outward);
    const auto isBeyond = [&](TilePos pos) { return distanceAlong(outward, pos - tile) > 0; };
    TileMask body(map, edge.row);
    body.add(edge.niches);
    for (const Annex& annex : room.annexes) {
        const auto isOnEdge = [&](Direction side) { return body.has(annex.entrance + stepOf(side)); };
        if (isBeyond(annex.entrance) && std::ranges::any_of(kCardinalDirections, isOnEdge))
            body.add(annex.floor);
    }

    const TilePos offset = stepsOf(outward, steps);
    Carriage carriage(site, room, body.tiles(), offset, isBeyond);
    WW_CHECK(carriage.lift());
    RoomPlan plan;
    std::vector<RoomLink> lost;
    TileList gap;
    if (steps > 0) {
        gap = fillGap(site, carriage, edge, steps);
    } else {
        WW_TRY(lost, cutBack(site, room, carriage, edge, -steps));
    }
    carriage.land(gap, plan);
    WW_CHECK(carriage.rejoinLinks());
    for (const RoomLink& link : lost)
        WW_CHECK(rejoin(site, link, carriage.floor(), std::nullopt));
    plan.built = findRoom(site.now(), tile + offset).floor.tiles();
    return site.finish(std::move(plan), tile, tile + offset);
}

}  // namespace

Result<RoomPlan> moveRoom(const Map& map, const Definitions& game, TilePos tile, TilePos offset) {
    Site site(map, game, {tile});
    if (!site.before().isOpen(tile))
        return fail("There is no room here");
    const RoomShape room = findRoom(site.before(), tile);
    RoomPlan plan{.built = shifted(room.floorWithAnnexes(), offset)};
    if (offset == TilePos{})
        return plan;
    Carriage carriage(site, room, room.floorWithAnnexes(), offset, [](TilePos) { return true; });
    WW_CHECK(carriage.lift());
    carriage.land({}, plan);
    WW_CHECK(carriage.rejoinLinks());
    return site.finish(std::move(plan), tile, tile + offset);
}

Result<RoomPlan> resizeRoom(const Map& map, const Definitions& game, const RoomGrip& grip, TilePos offset) {
    RoomPlan plan{.built = findRoom({map, game}, grip.tile).floor.tiles()};
    Map work = map;
    TilePos tile = grip.tile;
    for (const Direction side : grip.sides) {
        const int steps = distanceAlong(side, offset);
        if (steps == 0)
            continue;
        WW_TRY(RoomPlan part, moveEdge(work, game, tile, side, steps));
        part.edit.applyTo(work);
        plan.edit.append(part.edit);
        plan.built = std::move(part.built);
        for (const auto& [from, to] : plan.moved) {
            if (part.overwritten.contains(to))
                plan.overwritten.insert(from);
        }
        plan.overwritten.merge(part.overwritten);
        appendMoves(plan.moved, std::move(part.moved));
        tile = tile + stepsOf(side, steps);
    }
    return plan;
}

}  // namespace ww
