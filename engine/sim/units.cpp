#include "engine/sim/units.h"

#include <cmath>
#include <numbers>

namespace ww {

int bearing(Point from, Point to) {
    constexpr double kTurn = 2 * std::numbers::pi;
    // Both roundings to single precision are the original's, and they move some results by a degree.
    auto radians =
        static_cast<float>(std::atan2(static_cast<double>(from.y - to.y), static_cast<double>(to.x - from.x)));
    if (radians < 0)
        radians = static_cast<float>(kTurn + radians);
    return wrapDegrees(static_cast<int>(radians / kTurn * 360));
}

}  // namespace ww
