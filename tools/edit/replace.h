#pragma once

#include "tools/edit/brush.h"

namespace ww {

struct TileQuery {
    Plane plane = Plane::Walls;
    Code code = 0;
    /// Also finds the same door or object turned another way, and the same kind of enemy whatever its facing, skill
    /// and mode. A replacement then keeps those as far as it can.
    bool anyVariant = true;
};

/// In reading order. A map that lacks the plane has none.
[[nodiscard]] TileList findTiles(const Map& map, const Definitions& game, const TileQuery& query);

/// Puts `replacement` on those of `tiles` that the query finds.
[[nodiscard]] Edit replaceTiles(const Map& map, const Definitions& game, const TileQuery& query, Code replacement,
                                const TileList& tiles);

}  // namespace ww
