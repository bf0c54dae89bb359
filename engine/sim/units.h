#pragma once

#include "engine/sim/tables.h"
#include "formats/base/grid.h"

#include <cstdint>

namespace ww {

/// A length in 65536ths of a tile; a texture pixel is 1024.
using Units = std::int32_t;

constexpr Units kTileUnits = 65536;
constexpr Units kPlayerRadius = 22528;
/// The centres of player and enemy stay further apart than this on at least one axis.
constexpr Units kPersonalSpace = 65536;

/// x grows to the east and y to the south.
struct Point {
    Units x = 0;
    Units y = 0;

    friend constexpr bool operator==(Point, Point) = default;
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
};

[[nodiscard]] constexpr TilePos tileOf(Point point) {
    return {point.x >> 16, point.y >> 16};
}

[[nodiscard]] constexpr Point centreOf(TilePos tile) {
    return {tile.x * kTileUnits + kTileUnits / 2, tile.y * kTileUnits + kTileUnits / 2};
}

/// The tiles that a square around `centre` touches.
[[nodiscard]] constexpr TileRect boxAround(Point centre, Units radius) {
    return {tileOf(centre - Point{radius, radius}), tileOf(centre + Point{radius, radius})};
}

/// The game never measures a true distance: every reach is a square.
[[nodiscard]] inline Units axisDistance(Point a, Point b) {
    return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y));
}

/// The game's fixed-point product, which rounds toward zero.
[[nodiscard]] constexpr Units chop(Units a, Units b) {
    return static_cast<Units>(std::int64_t{a} * b / kTileUnits);
}

/// Angles are whole degrees anticlockwise from east.
[[nodiscard]] constexpr int wrapDegrees(int degrees) {
    return (degrees % 360 + 360) % 360;
}

[[nodiscard]] constexpr Units sine(int degrees) {
    const int angle = wrapDegrees(degrees);
    const int inHalf = angle % 180;
    const Units size = kQuarterSine[inHalf <= 90 ? inHalf : 180 - inHalf];
    return angle < 180 ? size : -size;
}

[[nodiscard]] constexpr Units cosine(int degrees) {
    return sine(degrees + 90);
}

[[nodiscard]] constexpr Point displacement(Units length, int degrees) {
    return {chop(length, cosine(degrees)), -chop(length, sine(degrees))};
}

/// The angle at which `to` lies from `from`, truncated as the original does.
[[nodiscard]] int bearing(Point from, Point to);

}  // namespace ww
