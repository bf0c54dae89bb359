// A view of any size, worked out but not yet painted. The formulas here define its pixels, for both painters.
#pragma once

#include "engine/render/scene_parts.h"

namespace ww {

/// One texel, in the steps below.
constexpr std::uint32_t kTexelStep = 65536;

/// The wall in one column of the view. It is symmetrical about the horizon.
struct WallColumn {
    const std::uint8_t* middle = nullptr;  ///< The first texel below the horizon.
    int halfTexels = 0;                    ///< 0 if there is no wall.
    std::uint32_t step = kTexelStep;       ///< For each row.

    /// How many texels from the middle lies the row that is `distance` rows from the horizon.
    [[nodiscard]] int texelAt(int distance) const {
        return static_cast<int>((2 * static_cast<std::uint64_t>(distance) + 1) * step >> 17);
    }
    /// How many rows it covers on each side of the horizon.
    [[nodiscard]] int rows() const {
        return static_cast<int>((static_cast<std::uint32_t>(halfTexels) * 2 * kTexelStep + step - 1) / step / 2);
    }
};

/// The pixels that a sprite covers one way, from `begin` up to `end`.
struct SpriteSpan {
    int begin = 0;
    int end = 0;
    std::uint32_t first = 0;
    std::uint32_t step = 0;

    [[nodiscard]] int texelAt(int pixel) const {
        return static_cast<int>((first + static_cast<std::uint32_t>(pixel - begin) * step) / kTexelStep);
    }
};

struct Billboard {
    const Texture* texture = nullptr;
    SpriteSpan across;
    SpriteSpan down;
    float depth = 0;  ///< It shows in the columns whose wall is deeper.
    TilePos tile;
};

struct ViewPlan {
    Lens lens;
    std::uint8_t ceiling = 0;
    std::uint8_t floor = 0;
    std::vector<WallColumn> columns;
    std::vector<float> depths;
    std::vector<Billboard> sprites;  ///< From far to near, and then the weapon.
};

/// Replaces `plan`, keeping its memory. The horizon is above row `height / 2`.
void planView(const Scene& scene, const Camera& camera, int width, int height, ViewPlan& plan);

}  // namespace ww
