#pragma once

#include "formats/base/image.h"
#include "tools/starter/solids.h"

namespace ww::starter {

struct Canvas {
    int width = 64;
    int height = 64;
    bool transparent = false;  ///< A sprite: what no solid covers is left out, and its edge is darkened.
    bool tiles = false;        ///< A wall: what passes one side comes back in at the other.
    double light = 1;
};

/// Paints solids under the one light that all the art shares. The origin is the canvas's bottom left corner.
[[nodiscard]] IndexedImage paintSolids(const std::vector<Solid>& solids, const Canvas& canvas);

/// A figure from -1 to 1 that depends only on its arguments, so that the art is the same in every build.
[[nodiscard]] double scatter(int a, int b);

}  // namespace ww::starter
