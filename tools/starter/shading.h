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
    std::optional<Vector> eye;  ///< Where a view in perspective is from. What is at a z of 0 keeps its size.
};

/// A soft oval of light or grime, which fills its frame's x and y and falls on whatever is painted there.
struct Wash {
    Frame frame;
    double tone = 0;  ///< Added to the brightness at its middle.
};

struct Scene {
    std::vector<Solid> solids;
    std::vector<Wash> washes;
};

/// Paints a scene under the one light that all the art shares. The origin is the canvas's bottom left corner.
[[nodiscard]] IndexedImage paintScene(const Scene& scene, const Canvas& canvas);

}  // namespace ww::starter
