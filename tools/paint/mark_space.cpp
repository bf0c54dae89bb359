#include "tools/paint/mark_space.h"

namespace ww {
namespace {

constexpr double kMarginPixels = 48;

/// The cells of MapCanvas::covered under a box. A mark's rounded corners may touch another's.
TileRect cellsUnder(const MapCanvas& canvas, const QRectF& box) {
    const double cell = std::max(2.0, canvas.geometry.tileSize / 6);
    const QRectF view = canvas.geometry.rectOf(canvas.visible);
    const MapGeometry cells{cell, view.topLeft() - QPointF(kMarginPixels, kMarginPixels)};
    if (canvas.covered.cells().empty()) {
        const TilePos last = cells.tileAt(view.bottomRight() + QPointF(kMarginPixels, kMarginPixels));
        canvas.covered = Grid<std::uint8_t>(last.x + 1, last.y + 1);
    }
    const double inset = std::min(box.width(), box.height()) / 6;
    return cells.tilesIn(box.adjusted(inset, inset, -inset, -inset)).clippedTo(canvas.covered.tiles());
}

QRectF boxAround(QPointF centre, QSizeF size) {
    return {centre - QPointF(size.width(), size.height()) / 2, size};
}

}  // namespace

void reserveSpace(const MapCanvas& canvas, const QRectF& box) {
    for (const TilePos cell : cellsUnder(canvas, box))
        canvas.covered[cell] = 1;
}

std::optional<QPointF> takeFreeSpace(const MapCanvas& canvas, QSizeF size, const QList<QPointF>& centres) {
    for (const QPointF centre : centres) {
        const TileRect cells = cellsUnder(canvas, boxAround(centre, size));
        auto cell = cells.begin();
        while (cell != cells.end() && canvas.covered[*cell] == 0)
            ++cell;
        if (cell == cells.end()) {
            reserveSpace(canvas, boxAround(centre, size));
            return centre;
        }
    }
    return std::nullopt;
}

QPointF takeSpaceNear(const MapCanvas& canvas, QSizeF size, QPointF centre) {
    const QRectF within = canvas.geometry.rectOf(canvas.map.tiles())
                              .adjusted(size.width() / 2, size.height() / 2, -size.width() / 2, -size.height() / 2);
    if (within.isValid())
        centre = {std::clamp(centre.x(), within.left(), within.right()),
                  std::clamp(centre.y(), within.top(), within.bottom())};
    QList<QPointF> centres{centre};
    for (const double distance : {0.5, 0.9, 1.4}) {
        for (const int eighths : {2, 6, 0, 4, 1, 3, 5, 7}) {
            const TilePos step = stepOf(turned(Direction::East, eighths));
            if (const QPointF place = centre + QPointF(step.x * size.width(), step.y * size.height()) * distance;
                within.contains(place))
                centres << place;
        }
    }
    return takeFreeSpace(canvas, size, centres).value_or(centre);
}

QPointF takeBadgePlace(const MapCanvas& canvas, TilePos tile, double size) {
    const QPointF centre = canvas.geometry.centreOf(tile);
    const double reach = canvas.geometry.tileSize * 0.42 + size * 0.3;
    const QList<QPointF> corners{centre + QPointF(reach, -reach), centre + QPointF(-reach, -reach),
                                 centre + QPointF(reach, reach), centre + QPointF(-reach, reach)};
    return takeFreeSpace(canvas, {size, size}, corners).value_or(corners.front());
}

}  // namespace ww
