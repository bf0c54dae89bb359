#pragma once

#include "formats/base/image.h"

namespace ww {

/// A wall or sprite: a square image of even size, with what the renderers need to draw it quickly.
struct Texture {
    /// From `begin` up to, not including, `end`.
    struct Extent {
        int begin = 0;
        int end = 0;
    };

    IndexedImage image;
    Bytes columns;                   ///< A wall's pixels again, column by column.
    std::vector<Extent> opaqueRows;  ///< For each row of a sprite, the columns outside which it is transparent.
    int firstColumn = 0;             ///< The first column that a sprite's page stores.
    bool isStandIn = false;          ///< A label that we drew, because no set has the picture.

    [[nodiscard]] static Texture wall(IndexedImage image);
    [[nodiscard]] static Texture sprite(IndexedImage image, int firstColumn = 0);

    [[nodiscard]] int size() const { return image.width; }
    [[nodiscard]] const std::uint8_t* column(int x) const { return &columns[static_cast<std::size_t>(x) * size()]; }
};

}  // namespace ww
