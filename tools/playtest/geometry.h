#pragma once

#include "engine/sim/rays.h"

#include <cmath>

namespace ww::playtest {

[[nodiscard]] inline Units lengthOf(Point offset) {
    const double x = offset.x;
    const double y = offset.y;
    return static_cast<Units>(std::sqrt(x * x + y * y));
}

/// For measuring along and across a heading.
[[nodiscard]] inline Eye eyeAt(Point position, int angle) {
    return {position, angle, sine(angle), cosine(angle)};
}

/// The degrees from one heading to another, from -180 to 179. Positive is to the right, as in Input.
[[nodiscard]] constexpr int turnBetween(int from, int to) {
    return wrapDegrees(from - to + 180) - 180;
}

/// Whether every tile that the player would touch on a straight walk satisfies `isFree`.
template <typename Predicate>
[[nodiscard]] bool canWalkStraight(Point from, Point to, Predicate isFree) {
    constexpr Units kStride = kTileUnits / 4;
    // He steers in whole degrees, so the line needs some room to each side.
    constexpr Units kClearance = kPlayerRadius + 4096;
    const Point offset = to - from;
    const int strides = lengthOf(offset) / kStride + 1;
    TileRect last;
    for (int stride = 1; stride <= strides; ++stride) {
        const TileRect box =
            boxAround(from + Point{offset.x * stride / strides, offset.y * stride / strides}, kClearance);
        for (const TilePos tile : box) {
            if (!last.contains(tile) && !isFree(tile))
                return false;
        }
        last = box;
    }
    return true;
}

/// Whether he can walk on into the next tile without catching on a corner.
[[nodiscard]] inline bool isInLineWith(Point position, TilePos next) {
    const Point offset = position - centreOf(tileOf(position));
    return std::abs(next.x == tileOf(position).x ? offset.x : offset.y) < kTileUnits / 2 - kPlayerRadius;
}

}  // namespace ww::playtest
