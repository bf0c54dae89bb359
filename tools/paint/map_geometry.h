#pragma once

#include "formats/base/grid.h"

#include <QRectF>

#include <cmath>

namespace ww {

/// Where a map lies in a painter's coordinates. A position "in tiles" has whole numbers at tile corners, so the
/// middle of tile 3,4 is 3.5,4.5.
struct MapGeometry {
    double tileSize = 16;
    QPointF origin;  ///< The north-west corner of tile 0,0.

    [[nodiscard]] QPointF pointAt(QPointF inTiles) const { return origin + inTiles * tileSize; }
    [[nodiscard]] QPointF centreOf(TilePos pos) const { return pointAt({pos.x + 0.5, pos.y + 0.5}); }
    [[nodiscard]] QRectF rectOf(TilePos pos) const { return rectOf(TileRect{pos, pos}); }
    [[nodiscard]] QRectF rectOf(const TileRect& tiles) const {
        return {pointAt(QPointF(tiles.first.x, tiles.first.y)), QSizeF(tiles.width(), tiles.height()) * tileSize};
    }

    [[nodiscard]] QPointF inTiles(QPointF point) const { return (point - origin) / tileSize; }
    [[nodiscard]] TilePos tileAt(QPointF point) const {
        const QPointF tiles = inTiles(point);
        return {static_cast<int>(std::floor(tiles.x())), static_cast<int>(std::floor(tiles.y()))};
    }
    [[nodiscard]] TileRect tilesIn(const QRectF& rect) const {
        return {tileAt(rect.topLeft()), tileAt(rect.bottomRight())};
    }
};

}  // namespace ww
