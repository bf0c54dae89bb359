#include "tools/starter/noise.h"

#include <algorithm>
#include <cstdint>

namespace ww::starter {

double scatter(int a, int b) {
    std::uint32_t bits = static_cast<std::uint32_t>(a) * 0x9E3779B1U + static_cast<std::uint32_t>(b) * 0x7FEB352DU + 1;
    for (int round = 0; round < 2; ++round)
        bits = (bits ^ bits >> 15) * 0x846CA68BU;
    return (bits >> 16) / 32767.5 - 1;
}

double mottle(TilePos pixel) {
    double sum = 0.5 * scatter(pixel.x, pixel.y);
    for (const int cell : {4, 16}) {
        const auto corner = [&](int right, int up) {
            return scatter((pixel.x / cell + right) % (64 / cell) + 100 * cell, pixel.y / cell + up);
        };
        const double across = (pixel.x % cell + 0.5) / cell;
        sum += 0.6 * std::lerp(std::lerp(corner(0, 0), corner(1, 0), across),
                               std::lerp(corner(0, 1), corner(1, 1), across), (pixel.y % cell + 0.5) / cell);
    }
    return sum;
}

Facet facetAt(TilePos pixel, int count) {
    constexpr double kFlattening = 1.35;
    constexpr double kCrackPixels = 1.3;
    constexpr double kShoulderPixels = 5;
    const double size = 64.0 / count;
    const Vector place{(pixel.x + 0.5) / size, (pixel.y + 0.5) / size * kFlattening, 0};
    const TilePos home{static_cast<int>(place[0]), static_cast<int>(place[1])};

    // Each cell of a grid has one stone's middle somewhere in it, and a pixel belongs to the nearest.
    struct Stone {
        Vector away{9, 9, 0};
        int id = 0;
    };
    Stone nearest;
    Stone second;
    for (const TilePos cell : TileRect{home + TilePos{-1, -1}, home + TilePos{1, 1}}) {
        const int id = (cell.x + count) % count + 64 * cell.y + 4096 * count;
        const Stone stone{place - Vector{cell.x + 0.5 + 0.42 * scatter(id, 1), cell.y + 0.5 + 0.42 * scatter(id, 2), 0},
                          id};
        if (length(stone.away) < length(second.away))
            second = stone;
        if (length(second.away) < length(nearest.away))
            std::swap(nearest, second);
    }
    const double fromEdge = (length(second.away) - length(nearest.away)) * size;
    const double shoulder = std::max(0.0, 1 - fromEdge / kShoulderPixels);
    return {Vector{scatter(nearest.id, 3), scatter(nearest.id, 4), 0} * 0.22 + nearest.away * 0.3 +
                unit(nearest.away - second.away) * (0.9 * shoulder),
            0.06 * scatter(nearest.id, 5) - (fromEdge < kCrackPixels ? 0.36 : 0)};
}

}  // namespace ww::starter
