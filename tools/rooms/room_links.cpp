#include "tools/rooms/room_links.h"

#include "tools/rooms/tunnel.h"

#include <fmt/format.h>

namespace ww {
namespace {

constexpr std::size_t kWidestStretched = 3;

/// The open tiles in line with `pos` across a corridor, as far as one more than a corridor has.
TileList crossSection(const Ground& ground, TilePos pos, Direction along) {
    const TilePos across = stepOf(turned(along, 2));
    for (std::size_t count = 0; count < kWidestStretched && ground.isOpen(pos - across); ++count)
        pos = pos - across;
    TileList section;
    for (; ground.isOpen(pos) && section.size() <= kWidestStretched; pos = pos + across)
        section.push_back(pos);
    return section;
}

/// Fills in a dead end one tile wide, back from its tip, as long as there is nothing in it.
void fillStub(Site& site, TilePos tip, const TileMask& room) {
    const Ground& ground = site.now();
    while (ground.isBareFloor(tip) && !room.has(tip)) {
        TileList ways;
        for (const Direction side : kCardinalDirections) {
            if (!ground.isPlainWall(tip + stepOf(side)))
                ways.push_back(tip + stepOf(side));
        }
        if (ways.size() != 1 || !ground.isOpen(ways.front()))
            return;
        site.lift(tip);
        tip = ways.front();
    }
}

/// What is left of the space that a link led to, in one piece with its far end.
TileMask remainsBeyond(const Ground& ground, const RoomLink& link, const TileMask& room, const TileMask& mouth) {
    const auto remains = [&](TilePos pos) { return ground.isOpen(pos) && !room.has(pos) && !mouth.has(pos); };
    TileMask space(ground.map);
    if (const auto far = std::find_if(link.beyond.rbegin(), link.beyond.rend(), remains); far != link.beyond.rend())
        space.spread(*far, remains);
    return space;
}

void digTowards(Site& site, const TileList& tunnel, const TileMask& target) {
    const TilePos model =
        std::ranges::min(target.tiles(), {}, [&](TilePos pos) { return tileDistance(pos, tunnel.back()); });
    const Lining lining(site.now(), target.tiles());
    const Code floor = site.now().floorCodeAt(model);
    for (const TilePos pos : tunnel)
        site.dig(pos, floor, model);
    site.line(tunnel, lining);
}

/// Two doors cannot stand one before the other. Ours becomes floor, and hands any lock on.
void giveWayToDoor(Site& site, TilePos ours, Direction outward) {
    const Ground& ground = site.now();
    if (ground.tile(ours).keys != 0)
        site.build(ours + stepOf(outward), ground.code(ours));
    site.dig(ours, ground.floorCodeAt(ours - stepOf(outward)), ours);
}

/// Each way out gets a tunnel of its own if there is room, so that two doors do not come to share one.
TileList tunnelFromMouth(const Ground& ground, const RoomLink& link, const TileMask& mouth, const TileMask& target) {
    TileList old = link.beyond;
    std::erase_if(old, [&](TilePos pos) { return !target.has(pos); });
    // A wide corridor that has been stretched now runs through the old mouth, and its new end is the nearest.
    const TileMask asItWas(ground.map, target.has(link.mouth.front()) ? target.tiles() : old);
    TileList tunnel;
    for (const TileMask* goal : {&asItWas, &target}) {
        TunnelRequest request{.source = mouth, .target = *goal, .squareEnds = false};
        for (const TilePos pos : mouth.tiles())
            request.starts.push_back({pos + stepOf(link.outward), link.outward, 0});
        if (tunnel.empty())
            tunnel = findTunnel(ground, request);
    }
    return tunnel;
}

bool joinAtMouth(Site& site, const RoomLink& link, const TileMask& mouth, const TileMask& target) {
    bool isJoined = false;
    for (const TilePos outside : shifted(mouth.tiles(), stepOf(link.outward))) {
        if (site.now().isOpen(outside) && !target.has(outside))
            return false;
        isJoined = isJoined || target.has(outside);
    }
    const TileList tunnel = isJoined ? TileList{} : tunnelFromMouth(site.now(), link, mouth, target);
    if (!tunnel.empty())
        digTowards(site, tunnel, target);
    return isJoined || !tunnel.empty();
}

bool joinElsewhere(Site& site, const RoomLink& link, const TileMask& room, const TileMask& target) {
    const TilePos old = link.mouth.front();
    const TileList tunnel = findTunnel(site.now(), {room, target, startsFrom(site.now(), room, old)});
    if (tunnel.empty() || site.before().isSecretWay(old))
        return false;
    digTowards(site, tunnel, target);
    if (site.before().isDoor(old))
        site.copy(old, tunnel.front());
    return true;
}

}  // namespace

std::vector<RoomLink> findLinks(const Ground& ground, const TileList& part, const TileMask& room) {
    std::vector<RoomLink> links;
    TileMask mouths(ground.map);
    for (const TilePos pos : part) {
        for (const Direction side : kCardinalDirections) {
            const auto isOpening = [&](TilePos other) {
                return ground.isOpen(other) && !room.has(other) && room.has(other - stepOf(side));
            };
            const TilePos way = pos + stepOf(side);
            const TilePos outside = way + stepOf(side);
            if (mouths.has(way) || room.has(way) || !ground.isPassable(way))
                continue;
            if (ground.isOpen(way))
                links.push_back({mouths.spread(way, isOpening), side, {}});
            else if (ground.isOpen(outside) && !room.has(outside) && mouths.add(way))
                links.push_back({{way}, side, {}});
        }
    }
    const auto isBeyond = [&](TilePos pos) { return ground.isOpen(pos) && !room.has(pos) && !mouths.has(pos); };
    for (RoomLink& link : links) {
        TileMask beyond(ground.map);
        for (const TilePos pos : shifted(link.mouth, stepOf(link.outward))) {
            if (isBeyond(pos))
                beyond.spread(pos, isBeyond);
        }
        link.beyond = beyond.tiles();
    }
    return links;
}

void stretchCorridor(Site& site, const RoomLink& link, TilePos offset) {
    if (link.beyond.empty())
        return;
    const Direction outward = link.outward;
    const TileList end = crossSection(site.before(), link.beyond.front(), outward);
    const auto goesOnTo = [&](int steps) {
        const TileList section = shifted(end, stepsOf(outward, steps));
        return crossSection(site.before(), section.front(), outward) == section;
    };
    // A square is a room, not a corridor.
    if (end.size() > kWidestStretched || (end.size() > 1 && !goesOnTo(static_cast<int>(end.size()))))
        return;
    const int shortening = distanceAlong(outward, offset);
    for (int steps = 0; steps < shortening && goesOnTo(steps); ++steps)
        site.giveUp(shifted(end, stepsOf(outward, steps)));
    // One that is a single tile wide is better dug anew, by the shortest way.
    if (end.size() == 1 || !goesOnTo(1))
        return;

    TileMask own(site.now().map, link.beyond);
    const Lining lining(site.before(), link.beyond);
    TileList added;
    for (int steps = -1; steps >= shortening; --steps) {
        const TileList section = shifted(end, stepsOf(outward, steps));
        if (!std::ranges::all_of(section, [&](TilePos pos) { return isDeepInRock(site.now(), pos, own); }))
            break;
        for (const TilePos pos : section)
            site.dig(pos, site.before().floorCodeAt(end.front()), end.front());
        own.add(section);
        site.giveUp(section);
        added.insert(added.end(), section.begin(), section.end());
    }
    site.line(added, lining);
}

Result<> rejoin(Site& site, const RoomLink& link, const TileMask& room, std::optional<TilePos> offset) {
    const Ground& ground = site.now();
    const TileMask mouth(ground.map, offset ? shifted(link.mouth, *offset) : TileList{});
    if (const TileList& tiles = mouth.tiles();
        tiles.size() == 1 && ground.isDoor(tiles.front()) && ground.isDoor(tiles.front() + stepOf(link.outward))) {
        giveWayToDoor(site, tiles.front(), link.outward);
        return {};
    }
    const TileMask target = remainsBeyond(ground, link, room, mouth);
    if (target.tiles().empty())
        return {};
    if (!joinAtMouth(site, link, mouth, target)) {
        for (const TilePos pos : mouth.tiles()) {
            if (!room.has(pos))
                site.lift(pos);
        }
        if (!joinElsewhere(site, link, room, target)) {
            const TilePos old = link.mouth.front();
            return fail(fmt::format("There is no room to join up the way out at {},{} again", old.x, old.y));
        }
    }
    const auto near = std::ranges::find_if(link.beyond, [&](TilePos pos) { return target.has(pos); });
    fillStub(site, *near, room);
    return {};
}

}  // namespace ww
