#pragma once

#include "formats/base/grid.h"
#include "tools/starter/space.h"

namespace ww::starter {

/// A figure from -1 to 1 that depends only on its arguments, so that the set is the same in every build.
[[nodiscard]] double scatter(int a, int b);

/// Soft blotches under fine specks. It repeats every 64 pixels, as a wall must.
[[nodiscard]] double mottle(TilePos pixel);

/// What breaking a surface into stones does to one pixel of it.
struct Facet {
    Vector tilt{};    ///< Added to its normal.
    double tone = 0;  ///< Added to its brightness: a little for each stone, and much less in the cracks.
};

/// The pattern has `count` stones across 64 pixels, and then repeats.
[[nodiscard]] Facet facetAt(TilePos pixel, int count);

}  // namespace ww::starter
