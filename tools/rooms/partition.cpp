#include "tools/rooms/partition.h"

#include "tools/edit/surroundings.h"
#include "tools/rooms/corridor.h"
#include "tools/rooms/room_codes.h"

#include <fmt/format.h>

namespace ww {
namespace {

constexpr int kThickestJoinedWall = 3;

/// The tiles that pass a test in an unbroken line through `tile`, in order.
template <typename Test>
TileList lineThrough(TilePos tile, Direction along, Test test) {
    while (test(tile - stepOf(along)))
        tile = tile - stepOf(along);
    TileList line;
    for (; test(tile); tile = tile + stepOf(along))
        line.push_back(tile);
    return line;
}

Result<TileList> wallAcross(const Ground& ground, TilePos tile, Direction along) {
    const TileList line = lineThrough(tile, along, [&](TilePos pos) { return ground.isOpen(pos); });
    const TilePos through = stepOf(turned(along, 2));
    if (!ground.isOpen(tile + through) || !ground.isOpen(tile - through))
        return fail("A door needs floor on both sides");
    for (const TilePos pos : line) {
        for (const Direction side : kCardinalDirections) {
            if (const TilePos beside = pos + stepOf(side);
                ground.map.contains(beside) && !ground.isOpen(beside) && !ground.isPlainWall(beside))
                return fail(
                    fmt::format("The wall would block the door, switch or pushwall at {},{}", beside.x, beside.y));
        }
    }
    return line;
}

/// Returns a sentence about the codes.
std::string partCodes(Site& site, TilePos one, TilePos other) {
    const Ground& ground = site.now();
    TileList smaller = floorOfCode(ground, one);
    if (smaller.empty() || ground.tile(smaller.front()).kind != TileKind::Floor ||
        ground.floorCodeAt(one) != ground.floorCodeAt(other) || std::ranges::find(smaller, other) != smaller.end())
        return "";
    if (isCodeShared(site.before(), floorOfCode(site.before(), one)))
        return "Both parts keep the floor code, which other rooms share.";
    const auto code = freeFloorCode(ground.map, ground.game);
    if (!code)
        return "Both parts keep the floor code, as no other is free.";
    if (TileList second = floorOfCode(ground, other); second.size() <= smaller.size())
        smaller = std::move(second);
    for (const TilePos pos : smaller)
        site.set(Plane::Walls, pos, *code);
    return "";
}

/// The wall and doors in line through `tile`, if they are few and have floor at both ends.
TileList thicknessAt(const Ground& ground, TilePos tile, Direction through) {
    const auto isNearSolid = [&](TilePos pos) {
        return ground.isInside(pos) && !ground.isOpen(pos) && tileDistance(pos, tile) <= kThickestJoinedWall;
    };
    const TileList line = lineThrough(tile, through, isNearSolid);
    const bool parts = !line.empty() && std::ssize(line) <= kThickestJoinedWall &&
                       ground.isOpen(line.front() - stepOf(through)) && ground.isOpen(line.back() + stepOf(through));
    return parts ? line : TileList{};
}

}  // namespace

Result<RoomPlan> splitRoom(const Map& map, const Definitions& game, TilePos tile, Direction along) {
    Site site(map, game, {tile});
    const Ground& ground = site.before();
    if (!ground.isOpen(tile))
        return fail("There is no room here");
    if (along == Direction::None) {
        const auto level = wallAcross(ground, tile, Direction::East);
        const auto upright = wallAcross(ground, tile, Direction::South);
        along = level && (!upright || level->size() < upright->size()) ? Direction::East : Direction::South;
    }
    RoomPlan plan;
    WW_TRY(plan.built, wallAcross(ground, tile, along));
    WW_TRY(const Code door, plainDoorCode(game));
    const Lining lining(ground, ground.spaceAt(tile).tiles());
    site.giveUp(plan.built);
    for (const TilePos pos : plan.built) {
        site.overwrite(pos);
        site.build(pos, pos == tile ? door : lining.at(pos));
    }
    const TilePos through = stepOf(turned(along, 2));
    plan.remark = partCodes(site, tile + through, tile - through);
    return site.finish(std::move(plan), tile, tile);
}

Result<RoomPlan> joinRooms(const Map& map, const Definitions& game, TilePos tile) {
    Site site(map, game, rectangleTiles(around(tile).grown(kThickestJoinedWall - 1)));
    const Ground& ground = site.before();
    const TileList level = thicknessAt(ground, tile, Direction::East);
    const TileList upright = thicknessAt(ground, tile, Direction::South);
    const bool isLevel = !level.empty() && (upright.empty() || level.size() <= upright.size());
    const TileList& thickness = isLevel ? level : upright;
    if (thickness.empty())
        return fail("Point at the floor to split a room, or at a wall between two rooms to join them");
    const Direction through = isLevel ? Direction::East : Direction::South;
    TilePos one = thickness.front() - stepOf(through);
    TilePos other = thickness.back() + stepOf(through);
    const TileMask first = ground.spaceAt(one);
    const TileMask second = ground.spaceAt(other);
    const auto partsThem = [&](TilePos pos) {
        const TileList line = thicknessAt(ground, pos, through);
        return !line.empty() && first.has(line.front() - stepOf(through)) && second.has(line.back() + stepOf(through));
    };
    if (second.tiles().size() > first.tiles().size())
        std::swap(one, other);

    RoomPlan plan;
    const Code floor = ground.floorCodeAt(one);
    for (const TilePos pos : lineThrough(tile, turned(through, 2), partsThem)) {
        for (const TilePos wall : thicknessAt(ground, pos, through)) {
            if (!ground.isDoor(wall) || ground.tile(wall).keys != 0)
                site.overwrite(wall);
            site.dig(wall, floor, one);
            plan.built.push_back(wall);
        }
    }
    WW_TRY(plan.remark, unifyCodes(site, one, other));
    return site.finish(std::move(plan), one, one);
}

}  // namespace ww
