#include "tools/rooms/things.h"

#include "tools/edit/brush.h"
#include "tools/edit/doors.h"
#include "tools/rooms/ground.h"

#include <fmt/format.h>

namespace ww {
namespace {

Result<Edit> moveObject(const Ground& ground, TilePos from, TilePos to, bool keepOriginal) {
    if (!ground.isOpen(to))
        return fail("It can stand only on floor");
    if (ground.objectCode(to) != 0)
        return fail(fmt::format("That tile is taken ({})", ground.game.describeObject(ground.objectCode(to))));
    const Brush thing = brushAt(ground.map, ground.game, Plane::Objects, from);
    Edit edit = keepOriginal ? Edit() : eraseTiles(ground.map, ground.game, Plane::Objects, {from});
    Map cleared = ground.map;
    edit.applyTo(cleared);
    edit.append(paintTiles(cleared, ground.game, thing, {to}));
    return edit;
}

Result<Edit> swapWithWall(const Ground& ground, TilePos from, TilePos to, bool keepOriginal) {
    Edit edit;
    for (const Plane plane : {Plane::Walls, Plane::Objects})
        edit.set(ground.map, plane, to, ground.map.at(plane, from));
    if (!keepOriginal && ground.isPlainWall(to)) {
        edit.set(ground.map, Plane::Walls, from, ground.code(to));
        edit.set(ground.map, Plane::Objects, from, 0);
    }
    Map result = ground.map;
    edit.applyTo(result);
    const Ground after{result, ground.game};
    const bool suits = after.suitsDoor(to, Direction::East) || after.suitsDoor(to, Direction::South);
    if (ground.isDoor(from) && (!ground.isPlainWall(to) || !suits))
        return fail("A door must go in a plain wall that has floor on both sides");
    if (!ground.isPlainWall(to) || !ground.isExposed(to))
        return fail("It must go on a plain wall of some room");
    fitDoors(ground.map, ground.game, edit);
    return edit;
}

}  // namespace

bool holdsThing(const Map& map, const Definitions& game, TilePos tile) {
    const Ground ground{map, game};
    return ground.objectCode(tile) != 0 || ground.isDoor(tile);
}

Result<RoomPlan> moveThing(const Map& map, const Definitions& game, TilePos from, TilePos to, bool keepOriginal) {
    const Ground ground{map, game};
    RoomPlan plan{.built = {to}};
    if (from == to)
        return plan;
    WW_TRY(plan.edit, (ground.isOpen(from) ? moveObject : swapWithWall)(ground, from, to, keepOriginal));
    if (!keepOriginal)
        plan.moved[from] = to;
    return plan;
}

}  // namespace ww
