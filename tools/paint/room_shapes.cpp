#include "tools/paint/room_shapes.h"

#include "tools/paint/marks.h"

namespace ww {
namespace {

template <typename RoomAt>
std::vector<QList<QRectF>> rectsByRoom(const MapCanvas& canvas, const AreaMap& areas, RoomAt roomAt) {
    std::vector<QList<QRectF>> rects(areas.rooms.size());
    const TileRect visible = canvas.visible.clippedTo(areas.roomAt.tiles());
    for (int y = visible.first.y; y <= visible.last.y; ++y) {
        for (int x = visible.first.x; x <= visible.last.x; ++x) {
            const TilePos first{x, y};
            const int room = roomAt(first);
            if (room == kNoRoom)
                continue;
            while (x < visible.last.x && roomAt(TilePos{x + 1, y}) == room)
                ++x;
            const QRectF run = canvas.geometry.rectOf(TileRect{first, {x, y}});
            QList<QRectF>& ofRoom = rects[room];
            if (!ofRoom.isEmpty() && ofRoom.last().bottomLeft() == run.topLeft() &&
                ofRoom.last().width() == run.width())
                ofRoom.last().setBottom(run.bottom());
            else
                ofRoom << run;
        }
    }
    return rects;
}

}  // namespace

std::vector<QList<QRectF>> roomRects(const MapCanvas& canvas, const AreaMap& areas) {
    return rectsByRoom(canvas, areas, [&](TilePos pos) { return areas.roomAt[pos]; });
}

std::vector<QList<QRectF>> roomRectsAroundFlats(const MapCanvas& canvas, const AreaMap& areas) {
    if (!canvas.flats || flatsOf(canvas.map) == nullptr)
        return roomRects(canvas, areas);
    auto rects =
        rectsByRoom(canvas, areas, [&](TilePos pos) { return canvas.showsFlatAt(pos) ? kNoRoom : areas.roomAt[pos]; });
    const double size = canvas.geometry.tileSize;
    const double inner = size - std::max(1.0, std::round(size / 8));
    for (const TilePos pos : canvas.visible.clippedTo(areas.roomAt.tiles())) {
        const int room = areas.roomAt[pos];
        if (room == kNoRoom || !canvas.showsFlatAt(pos))
            continue;
        const QRectF tile = canvas.geometry.rectOf(pos);
        for (const Direction side : kCardinalDirections) {
            if (const TilePos step = stepOf(side); areas.roomAt.valueOr(pos + step, kNoRoom) != room)
                rects[room] << (tile & tile.translated(step.x * inner, step.y * inner));
        }
    }
    return rects;
}

QList<QLineF> roomOutlines(const MapCanvas& canvas, const AreaMap& areas, const std::function<bool(int)>& includes) {
    std::vector<std::uint8_t> included(areas.rooms.size());
    for (int room = 0; room < std::ssize(included); ++room)
        included[room] = includes(room) ? 1 : 0;
    const auto includedRoomAt = [&](TilePos tile) {
        const int room = areas.roomAt.valueOr(tile, kNoRoom);
        return room != kNoRoom && included[room] ? room : kNoRoom;
    };
    const auto cornerOf = [&](TilePos tile) { return canvas.geometry.pointAt(QPointF(tile.x, tile.y)); };

    QList<QLineF> lines;
    for (const TilePos along : {TilePos{1, 0}, TilePos{0, 1}}) {
        const TilePos across{along.y, along.x};
        const auto isEdge = [&](TilePos tile) { return includedRoomAt(tile) != includedRoomAt(tile - across); };
        const TileRect corners = canvas.visible.grown(1);
        for (const TilePos first : corners) {
            if (!isEdge(first) || (corners.contains(first - along) && isEdge(first - along)))
                continue;
            // Whole edges, so that their dashes stay put whichever part of the view is painted.
            TilePos start = first;
            TilePos end = first;
            while (isEdge(start - along))
                start = start - along;
            while (isEdge(end))
                end = end + along;
            lines << QLineF(cornerOf(start), cornerOf(end));
        }
    }
    return lines;
}

void paintAreaHighlight(const MapCanvas& canvas, const AreaMap& areas, const std::set<int>& highlighted) {
    if (std::ranges::none_of(areas.rooms, [&](const Room& room) { return highlighted.contains(room.area); }))
        return;
    const auto isHighlighted = [&](int room) { return highlighted.contains(areas.rooms[room].area); };
    const auto rects = roomRects(canvas, areas);
    for (int room = 0; room < std::ssize(rects); ++room) {
        if (!isHighlighted(room))
            fillRects(canvas.painter, rects[room], withAlpha(QColor(kMarkEdge), 140));
    }
    drawEdgedLines(canvas.painter, roomOutlines(canvas, areas, isHighlighted), QColor(kMarkPlain), 2);
}

}  // namespace ww
