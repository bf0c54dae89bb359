#pragma once

#include "formats/base/bytes.h"

#include <array>

namespace ww {

struct Rgb {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;

    bool operator==(const Rgb&) const = default;
};

/// Components run from 0 to 255.
using Palette = std::array<Rgb, 256>;

/// Palette indices, row by row.
struct IndexedImage {
    int width = 0;
    int height = 0;
    Bytes pixels;
    Bytes mask;  ///< 1 where opaque, in the same order. Empty for a wall or picture, which has no transparency.

    [[nodiscard]] static IndexedImage filled(int width, int height, std::uint8_t colour = 0) {
        return {width, height, Bytes(static_cast<std::size_t>(width) * height, colour), {}};
    }
    [[nodiscard]] static IndexedImage transparent(int width, int height) {
        IndexedImage image = filled(width, height);
        image.mask = image.pixels;
        return image;
    }

    [[nodiscard]] std::size_t indexOf(int x, int y) const { return static_cast<std::size_t>(y) * width + x; }
    [[nodiscard]] std::uint8_t at(int x, int y) const { return pixels[indexOf(x, y)]; }
    [[nodiscard]] bool isOpaque(int x, int y) const { return mask.empty() || mask[indexOf(x, y)] != 0; }
    void set(int x, int y, std::uint8_t colour) {
        pixels[indexOf(x, y)] = colour;
        if (!mask.empty())
            mask[indexOf(x, y)] = 1;
    }

    bool operator==(const IndexedImage&) const = default;
};

}  // namespace ww
