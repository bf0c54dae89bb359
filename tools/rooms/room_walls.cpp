#include "tools/rooms/room_walls.h"

#include "tools/edit/wall_families.h"
#include "tools/rooms/room_shape.h"

#include <fmt/format.h>

namespace ww {
namespace {

std::string_view decorationOf(const TileDef& wall) {
    return std::string_view(wall.name).substr(wall.name.find(','));
}

/// What each of a room's walls becomes. The commonest plain one becomes the wall that was chosen.
std::map<Code, Code> counterparts(const Definitions& game, const std::map<Code, int>& counts, Code chosen) {
    WallFamily family = familyOf(game, chosen);
    if (family.plain.empty())
        family.plain = {chosen};
    for (std::vector<Code>* walls : {&family.plain, &family.decorated})
        std::ranges::rotate(*walls, std::ranges::find(*walls, chosen));

    std::vector<std::pair<int, Code>> byUse;
    for (const auto& [code, count] : counts)
        byUse.emplace_back(-count, code);
    std::ranges::sort(byUse);
    std::map<Code, Code> swaps;
    std::size_t plainUsed = 0;
    std::size_t decoratedUsed = 0;
    for (const auto& [use, code] : byUse) {
        if (!isDecorated(game.tile(code))) {
            swaps[code] = family.plain[plainUsed++ % family.plain.size()];
        } else if (family.decorated.empty()) {
            swaps[code] = family.plain.front();
        } else {
            const auto alike = std::ranges::find(family.decorated, decorationOf(game.tile(code)),
                                                 [&](Code other) { return decorationOf(game.tile(other)); });
            swaps[code] =
                alike != family.decorated.end() ? *alike : family.decorated[decoratedUsed++ % family.decorated.size()];
        }
    }
    return swaps;
}

}  // namespace

Result<RoomPlan> swapWalls(const Map& map, const Definitions& game, TilePos tile, Code wall) {
    const Ground ground{map, game};
    if (game.tile(wall).kind != TileKind::Wall || game.tile(wall).isSwitch)
        return fail("Choose a wall in the palette for this button first");
    const std::vector<RoomGrip> grips = gripsAt(ground, tile);
    if (!ground.isOpen(tile) && grips.empty())
        return fail("There is no room here");
    const RoomShape room = findRoom(ground, ground.isOpen(tile) ? tile : grips.front().tile);
    const Code old = ground.isPlainWall(tile) ? ground.code(tile) : Lining(ground, room.floor.tiles()).at({});

    TileMask walls(map);
    std::map<Code, int> counts;
    for (const TilePos pos : room.floor.tiles()) {
        for (const TilePos beside : around(pos)) {
            if (ground.tile(beside).kind == TileKind::Wall && areOfOneFamily(game, ground.code(beside), old) &&
                walls.add(beside))
                ++counts[ground.code(beside)];
        }
    }
    RoomPlan plan{.built = walls.tiles()};
    const std::map<Code, Code> swaps = counterparts(game, counts, wall);
    int shared = 0;
    for (const TilePos pos : walls.tiles()) {
        plan.edit.set(map, Plane::Walls, pos, swaps.at(ground.code(pos)));
        shared += std::ranges::any_of(kCardinalDirections, [&](Direction side) {
            return ground.isOpen(pos + stepOf(side)) && !room.floor.has(pos + stepOf(side));
        });
    }
    if (shared > 0)
        plan.remark = fmt::format("Walls that change in the next room too: {}.", shared);
    return plan;
}

}  // namespace ww
