#include "tools/rooms/room_codes.h"

#include <fmt/format.h>

namespace ww {

TileList floorOfCode(const Ground& ground, TilePos tile) {
    const Code code = ground.floorCodeAt(tile);
    TileList floor = TileMask(ground.map).spread(tile, [&](TilePos pos) {
        return ground.code(pos) == code || ground.tile(pos).kind == TileKind::Ambush || ground.isSecretWay(pos);
    });
    std::erase_if(floor, [&](TilePos pos) { return ground.code(pos) != code; });
    return floor;
}

bool isCodeShared(const Ground& ground, const TileList& floor) {
    return !floor.empty() &&
           std::ranges::count(ground.map.plane(Plane::Walls).cells(), ground.code(floor.front())) > std::ssize(floor);
}

Result<std::string> unifyCodes(Site& site, TilePos kept, TilePos other) {
    const Ground& ground = site.before();
    for (const TilePos pos : {kept, other}) {
        if (ground.game.tile(ground.floorCodeAt(pos)).kind != TileKind::Floor)
            return fail(fmt::format("The floor at {},{} has no floor code", pos.x, pos.y));
    }
    if (ground.floorCodeAt(kept) == ground.floorCodeAt(other))
        return "";
    if (isCodeShared(ground, floorOfCode(ground, other)) && !isCodeShared(ground, floorOfCode(ground, kept)))
        std::swap(kept, other);
    const TileDef& staying = ground.game.tile(ground.floorCodeAt(kept));
    const Code going = ground.floorCodeAt(other);
    if (staying.isSecretExit || ground.game.tile(going).isSecretExit)
        return fail("The secret elevator's floor code decides where it leads, so it cannot be shared");

    const Code code = ground.floorCodeAt(kept);
    for (const TilePos pos : ground.map.tiles()) {
        if (site.now().code(pos) == going)
            site.set(Plane::Walls, pos, code);
    }
    return fmt::format("Area {} becomes part of area {}.", ground.game.tile(going).area, staying.area);
}

Result<RoomPlan> makeRoomHear(const Map& map, const Definitions& game, TilePos listener, TilePos source) {
    Site site(map, game, {listener, source});
    if (!site.before().isOpen(listener) || !site.before().isOpen(source))
        return fail("Point at the floor of the room that should hear");
    WW_TRY(std::string remark, unifyCodes(site, source, listener));
    if (remark.empty())
        return fail("These rooms have one floor code, so they hear each other already");
    return site.finish({.built = site.before().spaceAt(listener).tiles(), .remark = std::move(remark)}, source, source);
}

}  // namespace ww
