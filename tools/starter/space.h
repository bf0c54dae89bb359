#pragma once

#include <array>
#include <cmath>
#include <numbers>

namespace ww::starter {

/// x is to the right, y up and z toward the viewer, in pixels.
using Vector = std::array<double, 3>;

[[nodiscard]] inline Vector operator+(const Vector& a, const Vector& b) {
    return {a[0] + b[0], a[1] + b[1], a[2] + b[2]};
}
[[nodiscard]] inline Vector operator*(const Vector& a, double factor) {
    return {a[0] * factor, a[1] * factor, a[2] * factor};
}
[[nodiscard]] inline Vector operator-(const Vector& a, const Vector& b) {
    return a + b * -1;
}
[[nodiscard]] inline double dot(const Vector& a, const Vector& b) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}
[[nodiscard]] inline double length(const Vector& a) {
    return std::sqrt(dot(a, a));
}
[[nodiscard]] inline Vector unit(const Vector& a) {
    return a * (1 / length(a));
}
[[nodiscard]] inline Vector cross(const Vector& a, const Vector& b) {
    return {a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]};
}

/// A coordinate system: where its origin is, and its three axes.
struct Frame {
    Vector origin{};
    std::array<Vector, 3> axes{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};

    [[nodiscard]] Vector direction(const Vector& local) const {
        return axes[0] * local[0] + axes[1] * local[1] + axes[2] * local[2];
    }
    [[nodiscard]] Vector point(const Vector& local) const { return origin + direction(local); }

    [[nodiscard]] Frame moved(const Vector& by) const { return {point(by), axes}; }
    [[nodiscard]] Frame scaled(const Vector& by) const {
        return {origin, {axes[0] * by[0], axes[1] * by[1], axes[2] * by[2]}};
    }
    /// Turns axis `from` toward axis `to`.
    [[nodiscard]] Frame turned(int from, int to, double degrees) const {
        const double radians = degrees * std::numbers::pi / 180;
        Frame result = *this;
        result.axes[from] = axes[from] * std::cos(radians) + axes[to] * std::sin(radians);
        result.axes[to] = axes[to] * std::cos(radians) - axes[from] * std::sin(radians);
        return result;
    }
    /// The rows of the inverse of `axes`. They also take a local normal to the world.
    [[nodiscard]] std::array<Vector, 3> reciprocalAxes() const {
        const double volume = dot(axes[0], cross(axes[1], axes[2]));
        return {cross(axes[1], axes[2]) * (1 / volume), cross(axes[2], axes[0]) * (1 / volume),
                cross(axes[0], axes[1]) * (1 / volume)};
    }
};

}  // namespace ww::starter
