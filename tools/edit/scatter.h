#pragma once

#include "tools/edit/edit.h"
#include "tools/edit/shapes.h"

namespace ww {

/// A wall of a scatter brush. Its share of the tiles is its weight over that of all.
struct WallVariant {
    Code code = 0;
    int weight = 1;

    bool operator==(const WallVariant&) const = default;
};

/// The walls of this one's family, of which the decorated ones come up rarely.
[[nodiscard]] std::vector<WallVariant> wallVariants(const Definitions& game, Code wall);

/// Gives each wall among `tiles` one of the variants, which depends only on the seed and the tile.
/// Floors, doors and switches stay as they are.
[[nodiscard]] Edit scatterWalls(const Map& map, const Definitions& game, const std::vector<WallVariant>& variants,
                                const TileList& tiles, std::uint32_t seed);

}  // namespace ww
