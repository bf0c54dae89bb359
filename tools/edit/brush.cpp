#include "tools/edit/brush.h"

#include "tools/edit/doors.h"
#include "tools/edit/flats.h"
#include "tools/edit/objects.h"
#include "tools/edit/surroundings.h"

#include <fmt/format.h>

namespace ww {
namespace {

TileKind groundAt(const Map& map, const Definitions& game, TilePos pos) {
    return game.tile(map.at(Plane::Walls, pos)).kind;
}

/// Lays or lifts ambush floor. Walls and doors stay as they are.
void setAmbush(const Map& map, const Definitions& game, TilePos pos, bool wanted, Edit& edit) {
    const TileKind ground = groundAt(map, game, pos);
    std::optional<Code> code;
    if (wanted && (ground == TileKind::Floor || ground == TileKind::Void))
        code = ambushFloorCode(game);
    else if (!wanted && ground == TileKind::Ambush)
        code = neighbourFloorCode(map, game, pos).value_or(leastUsedFloorCode(map, game));
    if (code)
        edit.set(map, Plane::Walls, pos, *code);
}

void placeObject(const Map& map, const Definitions& game, const Brush& brush, TilePos pos, Edit& edit) {
    const ObjectDef& object = game.object(brush.code);
    const bool replacesEnemy = game.object(map.at(Plane::Objects, pos)).kind == ObjectKind::Enemy;
    // Empty ambush floor was laid on purpose, and stays unless it would spoil what is put on it.
    const bool spoiltByAmbush = object.kind == ObjectKind::Start || (object.isActor() && !canBeDeaf(game, object));
    if (brush.deaf && canBeDeaf(game, object))
        setAmbush(map, game, pos, true, edit);
    else if (replacesEnemy || spoiltByAmbush)
        setAmbush(map, game, pos, false, edit);
    edit.set(map, Plane::Objects, pos, brush.code);
}

Edit placeOnlyStart(const Map& map, const Definitions& game, const Brush& brush, TilePos pos) {
    Edit edit;
    for (const TilePos other : map.tiles()) {
        if (game.object(map.at(Plane::Objects, other)).kind == ObjectKind::Start)
            edit.set(map, Plane::Objects, other, 0);
    }
    placeObject(map, game, brush, pos, edit);
    return edit;
}

/// Floor spreads into the tiles from the rooms beside them. Tiles that no room reaches become a new one.
Edit openUp(const Map& map, const Definitions& game, const TileList& tiles) {
    Map result = map;
    TileSelection closed;
    for (const TilePos pos : tiles) {
        if (map.contains(pos) && groundAt(map, game, pos) != TileKind::Floor)
            closed.insert(pos);
    }
    const auto flood = [&](TilePos origin, Code floor) {
        TileList pending{origin};
        while (!pending.empty()) {
            const TilePos pos = pending.back();
            pending.pop_back();
            if (closed.erase(pos) == 0)
                continue;
            result.set(Plane::Walls, pos, floor);
            if (belongsOnWall(game.object(map.at(Plane::Objects, pos))))
                result.set(Plane::Objects, pos, 0);
            for (const Direction side : kCardinalDirections)
                pending.push_back(pos + stepOf(side));
        }
    };
    for (const TilePos pos : tiles) {
        if (const auto floor = closed.contains(pos) ? neighbourFloorCode(map, game, pos) : std::nullopt)
            flood(pos, *floor);
    }
    while (!closed.empty())
        flood(*closed.begin(), leastUsedFloorCode(result, game));
    Edit edit = Edit::between(map, result);
    fitDoors(map, game, edit);
    return edit;
}

}  // namespace

bool isOpenFloor(const Definitions& game, const Brush& brush) {
    return brush == kOpenFloor && !game.tile(0).isDefined();
}

Brush brushAt(const Map& map, const Definitions& game, Plane plane, TilePos pos, CellPart part) {
    const Code code = codeIn(map.at(plane, pos), part);
    if (part != CellPart::Whole)
        return {.plane = plane, .code = code, .part = part};
    return {
        plane, code,
        plane == Plane::Objects && canBeDeaf(game, game.object(code)) && groundAt(map, game, pos) == TileKind::Ambush};
}

Plane topPlaneAt(const Map& map, TilePos pos) {
    return map.at(Plane::Objects, pos) != 0 ? Plane::Objects : Plane::Walls;
}

std::string describeBrush(const Definitions& game, const Brush& brush) {
    if (brush.part != CellPart::Whole)
        return fmt::format("{} byte {} in plane {}", brush.part == CellPart::LowByte ? "Low" : "High", brush.code,
                           static_cast<int>(brush.plane));
    if (brush.plane == Plane::Walls)
        return isOpenFloor(game, brush) ? "Open floor" : game.describeTile(brush.code);
    if (brush.plane == Plane::Objects)
        return game.describeObject(brush.code) +
               (brush.deaf && canBeDeaf(game, game.object(brush.code)) ? ", deaf" : "");
    return fmt::format("Code {} in plane {}", brush.code, static_cast<int>(brush.plane));
}

Edit paintTiles(const Map& map, const Definitions& game, const Brush& brush, const TileList& tiles,
                Assistance assistance) {
    TileList inside = tiles;
    std::erase_if(inside, [&](TilePos pos) { return !map.contains(pos); });
    if (inside.empty() || static_cast<int>(brush.plane) >= map.planeCount())
        return {};

    const bool assisted = assistance == Assistance::Assisted && brush.part == CellPart::Whole;
    if (assisted && isOpenFloor(game, brush)) {
        // Ambush tiles, and floors that only a mod's own program knows, are open already.
        std::erase_if(inside, [&](TilePos pos) {
            const TileKind ground = groundAt(map, game, pos);
            return ground != TileKind::Wall && ground != TileKind::Door && map.at(Plane::Walls, pos) != 0;
        });
        return openUp(map, game, inside);
    }
    const bool placesObjects = assisted && brush.plane == Plane::Objects;
    if (placesObjects && game.object(brush.code).kind == ObjectKind::Start)
        return placeOnlyStart(map, game, brush, inside.back());
    Edit edit;
    for (const TilePos pos : inside) {
        if (placesObjects)
            placeObject(map, game, brush, pos, edit);
        else
            edit.set(map, brush.plane, pos, withCodeIn(map.at(brush.plane, pos), brush.part, brush.code));
    }
    if (assisted && brush.plane == Plane::Walls)
        fitDoors(map, game, edit);
    return edit;
}

TilePos tileForFace(const Definitions& game, const Brush& brush, TilePos wall, Direction face) {
    const bool onWall =
        brush.plane == Plane::Walls || (brush.paintsCodesOf(Plane::Objects) && belongsOnWall(game.object(brush.code)));
    return onWall ? wall : wall + stepOf(face);
}

TileList fillTiles(const Map& map, const Definitions& game, const Brush& brush, TilePos origin, bool wholeMap,
                   Assistance assistance) {
    if (!map.contains(origin) || static_cast<int>(brush.plane) >= map.planeCount())
        return {};
    if (brush.part != CellPart::Whole) {
        const bool isByRoom = brush.paintsFlats() && assistance == Assistance::Assisted;
        const TileSelection alike =
            tilesWithCode(map, brush.plane, codeIn(map.at(brush.plane, origin), brush.part), brush.part);
        const TileSelection patch = isByRoom   ? flatPatch(map, game, alike, origin, wholeMap)
                                    : wholeMap ? alike
                                               : connectedTiles(map, game, brush.plane, origin, brush.part);
        return {patch.begin(), patch.end()};
    }
    const Code target = map.at(brush.plane, origin);
    const TileSelection patch =
        wholeMap ? tilesWithCode(map, brush.plane, target) : connectedTiles(map, game, brush.plane, origin);
    const bool sparesAmbush = assistance == Assistance::Raw || game.tile(brush.code).kind == TileKind::Floor;
    TileList tiles;
    for (const TilePos pos : patch) {
        if (pos != origin && (map.at(brush.plane, pos) == target || !sparesAmbush))
            tiles.push_back(pos);
    }
    tiles.push_back(origin);  // Last, so that a player start goes there.
    return tiles;
}

Edit eraseTiles(const Map& map, const Definitions& game, Plane plane, const TileList& tiles, Assistance assistance) {
    if (plane == Plane::Walls && assistance == Assistance::Assisted)
        return openUp(map, game, tiles);
    return paintTiles(map, game, {plane, 0}, tiles, assistance);
}

Edit changeObject(const Map& map, const Definitions& game, TilePos pos, Code code, bool deaf) {
    Edit edit = setTile(map, Plane::Objects, pos, code);
    setAmbush(map, game, pos, deaf && canBeDeaf(game, game.object(code)), edit);
    return edit;
}

}  // namespace ww
