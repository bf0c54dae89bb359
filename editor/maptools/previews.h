#pragma once

#include "tools/edit/stamp.h"
#include "tools/paint/overlay.h"
#include "tools/paint/tile_pictures.h"

#include <QColor>

namespace ww {

/// Shows an edit of the canvas's map that has not been made yet.
void paintGhost(const MapCanvas& canvas, TilePictures& pictures, MapLook look, const Edit& edit);
/// A line around the tiles that shows on any ground, and inside it a tint.
void paintOutline(const MapCanvas& canvas, const TileSelection& tiles, const QColor& line,
                  const QColor& tint = Qt::transparent);
/// A label such as "5 × 3" beside a tile.
void paintSizeLabel(const MapCanvas& canvas, TilePos beside, const TileRect& size);

/// A stamp in a square of `size` device pixels.
[[nodiscard]] QImage stampPicture(const Stamp& stamp, TilePictures& pictures, int size);

}  // namespace ww
