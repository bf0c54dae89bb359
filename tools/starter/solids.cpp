#include "tools/starter/solids.h"

#include <algorithm>

namespace ww::starter {
namespace {

/// A line of sight in a solid's own frame. Its parameter is the world's z.
struct SightLine {
    Vector start;
    Vector along;

    [[nodiscard]] Vector at(double depth) const { return start + along * depth; }
};

constexpr double kParallel = 1e-9;

/// The roots of a t^2 + 2 b t + c, the larger first.
std::optional<std::array<double, 2>> rootsOf(double a, double b, double c) {
    const double discriminant = b * b - a * c;
    if (discriminant < 0 || std::abs(a) < kParallel)
        return std::nullopt;
    const double spread = std::sqrt(discriminant) / std::abs(a);
    return {{-b / a + spread, -b / a - spread}};
}

std::optional<Surface> meetBall(const SightLine& line) {
    const auto roots =
        rootsOf(dot(line.along, line.along), dot(line.start, line.along), dot(line.start, line.start) - 1);
    return roots ? std::optional(Surface{roots->front(), line.at(roots->front())}) : std::nullopt;
}

/// The outermost pixel of each face is bevelled, which is what makes bricks and plates read.
std::optional<Surface> meetBox(const SightLine& line, const Solid& solid) {
    double nearest = 1e9;
    double furthest = -1e9;
    int face = 0;
    for (int axis = 0; axis < 3; ++axis) {
        if (std::abs(line.along[axis]) < kParallel) {
            if (std::abs(line.start[axis]) > 1)
                return std::nullopt;
            continue;
        }
        const double middle = -line.start[axis] / line.along[axis];
        const double half = 1 / std::abs(line.along[axis]);
        if (middle + half < nearest) {
            nearest = middle + half;
            face = axis;
        }
        furthest = std::max(furthest, middle - half);
    }
    if (furthest > nearest)
        return std::nullopt;

    Surface surface{nearest};
    const Vector point = line.at(nearest);
    for (int axis = 0; axis < 3; ++axis) {
        const double halfSize = length(solid.frame.axes[axis]);
        const bool onBevel =
            solid.bevelled && !solid.paint->glows && halfSize > 1.6 && (1 - std::abs(point[axis])) * halfSize < 1;
        if (axis == face || onBevel)
            surface.normal[axis] = std::copysign(halfSize * (axis == face ? 1 : 0.7), point[axis]);
    }
    return surface;
}

std::optional<Surface> meetRod(const SightLine& line, double taper) {
    const double slope = (taper - 1) / 2;
    const auto radiusAt = [&](double height) { return 1 + slope * (height + 1); };
    std::optional<Surface> nearest;
    const auto offer = [&](double depth, const Vector& normal) {
        if (!nearest || depth > nearest->depth)
            nearest = {depth, normal};
    };

    const auto& [start, along] = line;
    const double radius = radiusAt(start[1]);
    const double growth = slope * along[1];
    if (const auto roots = rootsOf(along[0] * along[0] + along[2] * along[2] - growth * growth,
                                   start[0] * along[0] + start[2] * along[2] - radius * growth,
                                   start[0] * start[0] + start[2] * start[2] - radius * radius)) {
        for (const double depth : *roots) {
            if (const Vector point = line.at(depth); std::abs(point[1]) <= 1)
                offer(depth, {point[0], -slope * radiusAt(point[1]), point[2]});
        }
    }
    for (const double end : {-1.0, 1.0}) {
        if (std::abs(along[1]) < kParallel)
            break;
        const double depth = (end - start[1]) / along[1];
        if (const Vector point = line.at(depth); std::hypot(point[0], point[2]) <= radiusAt(end))
            offer(depth, {0, end, 0});
    }
    return nearest;
}

}  // namespace

std::optional<Surface> SolidProbe::at(double x, double y) const {
    const Vector offset = Vector{x, y, 0} - m_solid.frame.origin;
    const SightLine line{{dot(m_reciprocal[0], offset), dot(m_reciprocal[1], offset), dot(m_reciprocal[2], offset)},
                         {m_reciprocal[0][2], m_reciprocal[1][2], m_reciprocal[2][2]}};
    std::optional<Surface> surface;
    switch (m_solid.shape) {
    case Solid::Shape::Box: surface = meetBox(line, m_solid); break;
    case Solid::Shape::Ball: surface = meetBall(line); break;
    case Solid::Shape::Rod: surface = meetRod(line, m_solid.taper); break;
    }
    if (surface)
        surface->normal = unit(Frame{{}, m_reciprocal}.direction(surface->normal));
    return surface;
}

}  // namespace ww::starter
