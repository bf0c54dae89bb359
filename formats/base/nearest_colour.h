#pragma once

#include "formats/base/image.h"

#include <algorithm>

namespace ww {

/// The lowest index of the palette's closest colour.
[[nodiscard]] inline std::uint8_t nearestColour(const Palette& palette, Rgb colour) {
    const auto distance = [colour](Rgb other) {
        const int red = other.red - colour.red;
        const int green = other.green - colour.green;
        const int blue = other.blue - colour.blue;
        return red * red + green * green + blue * blue;
    };
    return static_cast<std::uint8_t>(std::ranges::min_element(palette, {}, distance) - palette.begin());
}

}  // namespace ww
