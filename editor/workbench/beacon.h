#pragma once

#include "formats/base/grid.h"

namespace ww {

class MapView;

/// Draws the eye to a tile with a ring that closes on it and then goes.
void flashTile(MapView& view, TilePos tile);

}  // namespace ww
