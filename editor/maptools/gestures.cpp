#include "editor/maptools/gestures.h"

#include "tools/edit/draw_room.h"
#include "tools/edit/flats.h"
#include "tools/edit/objects.h"
#include "tools/edit/scatter.h"
#include "tools/edit/surroundings.h"
#include "tools/routes/upkeep.h"

namespace ww {
namespace {

GestureResult painted(const Gesture& gesture, const TileList& tiles, bool showsSize = false) {
    if (const int plane = static_cast<int>(gesture.brush.plane); plane >= gesture.map.planeCount())
        return {.refusal =
                    QObject::tr("This set's maps have no plane %1, so there is nowhere to paint that.").arg(plane)};
    return {paintTiles(gesture.map, gesture.game, gesture.brush, tiles, gesture.options.assistance()), tiles,
            showsSize};
}

/// Objects and doors go down one at a time, whatever the brush's size.
TileList brushedAlong(const Gesture& gesture, const TileList& path) {
    const Brush& brush = gesture.brush;
    const bool single = brush.paintsCodesOf(Plane::Objects) ||
                        (brush.paintsCodesOf(Plane::Walls) && gesture.game.tile(brush.code).kind == TileKind::Door);
    return single ? path : widenedTiles(path, gesture.options.brushSize());
}

TileRect draggedRect(const Gesture& gesture, TilePos to) {
    return TileRect::spanning(gesture.from(), to).clippedTo(gesture.map.tiles());
}

bool paintsWalls(const Gesture& gesture) {
    return gesture.brush.paintsCodesOf(Plane::Walls) && gesture.game.tile(gesture.brush.code).kind == TileKind::Wall;
}

/// What lies under the first tile decides, so that sweeping up objects never takes a wall along.
Plane erasedPlane(const Gesture& gesture) {
    if (gesture.brush.plane > Plane::Objects || gesture.options.assistance() == Assistance::Raw)
        return gesture.brush.plane;
    const bool onBareTile = gesture.map.contains(gesture.from()) &&
                            topPlaneAt(gesture.map, gesture.from()) == Plane::Walls &&
                            gesture.game.tile(gesture.map.at(Plane::Walls, gesture.from())).kind != TileKind::Floor;
    return onBareTile ? Plane::Walls : Plane::Objects;
}

}  // namespace

GestureResult pencilGesture(const Gesture& gesture) {
    const bool aims = gesture.options.assistance() == Assistance::Assisted &&
                      gesture.brush.paintsCodesOf(Plane::Objects) &&
                      gesture.game.object(gesture.brush.code).facing != Direction::None;
    if (aims) {
        Gesture aimed = gesture;
        aimed.brush.code = objectAimed(gesture.game, gesture.brush.code, gesture.to() - gesture.from());
        GestureResult result = painted(aimed, {gesture.from()});
        if (gesture.to() == gesture.from())
            faceAlongRoute(gesture.game, gesture.map, result.edit);
        return result;
    }
    TileList path = gesture.shift && gesture.previousEnd ? lineTiles(*gesture.previousEnd, gesture.from()) : TileList{};
    path.insert(path.end(), gesture.path.begin(), gesture.path.end());
    GestureResult result = painted(gesture, brushedAlong(gesture, path));
    result.outlined = brushedAlong(gesture, {gesture.to()});
    return result;
}

GestureResult lineGesture(const Gesture& gesture) {
    const TilePos end = gesture.shift ? snappedLineEnd(gesture.from(), gesture.to()) : gesture.to();
    return painted(gesture, brushedAlong(gesture, lineTiles(gesture.from(), end)), true);
}

GestureResult rectangleGesture(const Gesture& gesture) {
    const TileRect rect = draggedRect(gesture, gesture.to());
    return painted(gesture, gesture.shift ? outlineTiles(rect) : rectangleTiles(rect), true);
}

GestureResult roomGesture(const Gesture& gesture) {
    if (gesture.brush.paintsFlats()) {
        const TileSelection rooms = flatRooms(gesture.map, gesture.game, gesture.brush.part, gesture.path);
        return painted(gesture, {rooms.begin(), rooms.end()});
    }
    const TileRect rect =
        draggedRect(gesture, gesture.shift ? squaredCorner(gesture.from(), gesture.to()) : gesture.to());
    const Code wall =
        paintsWalls(gesture) ? gesture.brush.code : neighbourWallCode(gesture.map, gesture.game, rect.first);
    return {drawRoom(gesture.map, gesture.game, rect, wall), rectangleTiles(rect), true};
}

GestureResult fillGesture(const Gesture& gesture) {
    TileList tiles =
        fillTiles(gesture.map, gesture.game, gesture.brush, gesture.to(), gesture.shift, gesture.options.assistance());
    if (gesture.selection.contains(gesture.to()))
        std::erase_if(tiles, [&](TilePos pos) { return !gesture.selection.contains(pos); });
    return painted(gesture, tiles);
}

GestureResult eraserGesture(const Gesture& gesture) {
    const int size = gesture.options.brushSize();
    const TileList tiles =
        gesture.rightButton ? rectangleTiles(draggedRect(gesture, gesture.to())) : widenedTiles(gesture.path, size);
    const Brush blank{.plane = gesture.brush.plane, .part = gesture.brush.part};
    return {blank.part != CellPart::Whole
                ? paintTiles(gesture.map, gesture.game, blank, tiles)
                : eraseTiles(gesture.map, gesture.game, erasedPlane(gesture), tiles, gesture.options.assistance()),
            gesture.rightButton ? tiles : widenedTiles({gesture.to()}, size), gesture.rightButton};
}

GestureResult scatterGesture(const Gesture& gesture) {
    std::vector<WallVariant> variants;
    for (const Code code : gesture.options.scatterMix())
        variants.push_back({code});
    if (variants.empty() && paintsWalls(gesture))
        variants = wallVariants(gesture.game, gesture.brush.code);
    if (variants.empty())
        return {.refusal = QObject::tr("Choose a wall in the palette for this button, or Ctrl+click several to mix.")};

    const int size = gesture.options.brushSize();
    const TileList tiles =
        gesture.shift ? rectangleTiles(draggedRect(gesture, gesture.to())) : widenedTiles(gesture.path, size);
    return {scatterWalls(gesture.map, gesture.game, variants, tiles, gesture.serial),
            gesture.shift ? tiles : widenedTiles({gesture.to()}, size), gesture.shift};
}

}  // namespace ww
