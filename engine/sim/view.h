#pragma once

#include "engine/sim/lens.h"

namespace ww {

/// The tiles that the rays of a view meet. A tile may be listed more than once.
struct View {
    std::vector<TilePos> passed;
    std::vector<TilePos> ends;  ///< From left to right. Outside the map for a ray that left it.
};

/// Finds exactly what castRay would for every column, in a fraction of the time.
[[nodiscard]] View castView(const GameState& state, const Eye& eye, const Lens& lens = Lens::widest());

}  // namespace ww
