// What both kinds of view take from a scene.
#pragma once

#include "engine/render/scene.h"

namespace ww {

/// Rows of palette indices that belong to some image.
struct Canvas {
    std::uint8_t* pixels = nullptr;
    int width = 0;
    int height = 0;
    std::ptrdiff_t stride = 0;

    [[nodiscard]] std::uint8_t* row(int y) const { return pixels + y * stride; }
};

[[nodiscard]] std::uint8_t ceilingColour(const Scene& scene);
[[nodiscard]] std::uint8_t floorColour(const Scene& scene);

/// The picture on one face of a tile that is not clear. `from` is the tile before that face.
[[nodiscard]] const Texture& faceTexture(const Scene& scene, TilePos tile, TilePos from, Facing facing);

/// The weapon and any signs, each of which is stretched over the whole height of the view.
[[nodiscard]] std::vector<const Texture*> overlaysOf(const Scene& scene);

[[nodiscard]] inline bool isDrawn(const Item& item) {
    return item.present && !item.inReach && item.sprite >= 0;
}

/// The tiles whose object code has no definition, which are shown as signs.
[[nodiscard]] std::vector<TilePos> unknownObjects(const Scene& scene);

/// How far a view sees: a tile at depth 1 measures this many pixels.
struct Lens {
    double across = 0;
    double upright = 0;
};

/// Textures floor and ceiling from the scene's third plane, outside the `wallRows` that each column's wall covers on
/// either side of the horizon.
void paintFlats(const Scene& scene, const Camera& camera, Lens lens, std::span<const int> wallRows, Canvas canvas);

}  // namespace ww
