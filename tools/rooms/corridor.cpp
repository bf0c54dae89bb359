#include "tools/rooms/corridor.h"

#include "tools/edit/surroundings.h"
#include "tools/rooms/site.h"
#include "tools/rooms/tunnel.h"

namespace ww {
namespace {

/// Where a corridor meets a room.
struct CorridorEnd {
    TilePos threshold;
    TilePos inside;
    Code floor = 0;
    bool wantsDoor = true;  ///< The dead end of another corridor is simply carried on.
};

std::optional<CorridorEnd> endAt(const Ground& ground, const TileMask& room, TilePos threshold) {
    for (const Direction side : kCardinalDirections) {
        const TilePos inside = threshold + stepOf(side);
        if (!room.has(inside))
            continue;
        const TilePos across = stepOf(turned(side, 2));
        const bool isDeadEnd =
            ground.isWall(inside + across) && ground.isWall(inside - across) && !ground.isWall(inside + stepOf(side));
        return CorridorEnd{threshold, inside, ground.floorCodeAt(inside), !isDeadEnd};
    }
    return std::nullopt;
}

Result<TileList> findWay(const Ground& ground, const TileList& path, const TileMask& source, const TileMask& target) {
    const auto leaves = std::ranges::find_if(path, [&](TilePos pos) { return !source.has(pos); });
    const auto arrives = std::find_if(path.rbegin(), path.rend(), [&](TilePos pos) { return !target.has(pos); });
    if (leaves == path.end() || arrives == path.rend())
        return fail("Drag out of the room, to another room or into the rock");
    TunnelRequest request{source, target, startsFrom(ground, source, *leaves), true, *arrives, path};
    for (const Direction heading : kCardinalDirections) {
        if (source.tiles().empty())
            request.starts.push_back({path.front(), heading, 0});
    }
    const TileList tunnel = findTunnel(ground, request);
    if (tunnel.empty() || (tunnel.size() > 2 && tileDistance(tunnel.front(), tunnel.back()) < 2))
        return fail("There is no way through that keeps a wall between the corridor and the other rooms");
    return tunnel;
}

/// The tunnel, with the rock beside it that can go as well.
TileList widened(const Ground& ground, const TileList& tunnel, int width) {
    const TileMask own(ground.map, tunnel);
    const TileMask wanted(ground.map, widenedTiles(tunnel, width));
    TileMask floor(ground.map);
    floor.spread(tunnel.front(),
                 [&](TilePos pos) { return own.has(pos) || (wanted.has(pos) && isDeepInRock(ground, pos, own)); });
    return floor.tiles();
}

/// Leaves each end wanting a door only if one belongs there, and returns the corridor's floor code.
Code chooseDoorsAndFloor(const Ground& ground, std::vector<CorridorEnd>& ends, std::size_t length) {
    if (ends.size() == 2) {
        const bool joinsAlike = ends[0].floor == ends[1].floor;
        if (!ends[0].wantsDoor && !ends[1].wantsDoor)
            ends[1].wantsDoor = !joinsAlike;
        else if (ends[0].wantsDoor && ends[1].wantsDoor && length < 3)
            ends[1].wantsDoor = false;
    }
    for (const CorridorEnd& end : ends) {
        if (!end.wantsDoor)
            return end.floor;
    }
    // With no code to spare, sharing the room's next door does least harm.
    const auto free = freeFloorCode(ground.map, ground.game);
    return free ? *free : ends.empty() ? leastUsedFloorCode(ground.map, ground.game) : ends.front().floor;
}

}  // namespace

Result<Code> plainDoorCode(const Definitions& game) {
    const auto door = game.findTile([](const TileDef& tile) {
        return tile.kind == TileKind::Door && tile.style == DoorStyle::Plain && tile.keys == 0;
    });
    if (!door)
        return fail("This game has no plain door");
    return *door;
}

Result<RoomPlan> digCorridor(const Map& map, const Definitions& game, TileList path, const CorridorStyle& style) {
    if (!map.contains(path.front()) || !map.contains(path.back()))
        return fail("A corridor must begin and end on the map");
    std::erase_if(path, [&](TilePos pos) { return !map.contains(pos); });
    Site site(map, game, {path.front(), path.back()});
    const Ground& ground = site.before();
    // A drag that begins or ends on a room's wall means that room.
    for (int end = 0; end < 2; ++end) {
        const TilePos tip = path.back();
        const auto beside = std::ranges::find_if(kCardinalDirections, [&](Direction side) {
            return ground.isOpen(tip + stepOf(side)) && std::ranges::find(path, tip + stepOf(side)) == path.end();
        });
        if (!ground.isOpen(tip) && beside != kCardinalDirections.end())
            path.push_back(tip + stepOf(*beside));
        std::ranges::reverse(path);
    }
    if (!ground.isOpen(path.front()))
        std::ranges::reverse(path);
    const TileMask source = ground.spaceAt(path.front());
    const TileMask target = ground.spaceAt(path.back());
    WW_TRY(const TileList tunnel, findWay(ground, path, source, target));
    WW_TRY(const Code door, plainDoorCode(game));

    std::vector<CorridorEnd> ends;
    for (const auto& end : {endAt(ground, source, tunnel.front()), endAt(ground, target, tunnel.back())}) {
        if (end)
            ends.push_back(*end);
    }
    const Code floor = chooseDoorsAndFloor(ground, ends, tunnel.size());
    const Lining lining = style.wall ? Lining(*style.wall) : Lining(ground, ends.empty() ? tunnel : source.tiles());
    RoomPlan plan{.built = widened(ground, tunnel, style.width)};
    for (const TilePos pos : plan.built)
        site.dig(pos, floor, path.front());
    site.line(plan.built, lining);
    for (const CorridorEnd& end : ends) {
        if (end.wantsDoor)
            site.set(Plane::Walls, end.threshold, door);
        if (end.wantsDoor && ground.object(end.inside).blocking)
            plan.remark = "Scenery stands in front of a new door.";
    }
    const TilePos origin = ends.empty() ? tunnel.front() : ends.front().inside;
    return site.finish(std::move(plan), origin, origin);
}

}  // namespace ww
