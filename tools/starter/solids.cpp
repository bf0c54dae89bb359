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

/// What is left of a line inside a convex solid, as pairs of opposite faces cut it down.
class Crossing {
public:
    explicit Crossing(const SightLine& line) : m_line(line) {}

    /// Keeps the part whose product with `normal` is within `reach` of 0.
    void keepWithin(const Vector& normal, double reach) {
        const double start = dot(m_line.start, normal);
        const double rate = dot(m_line.along, normal);
        if (std::abs(rate) < kParallel) {
            m_missed = m_missed || std::abs(start) > reach;
            return;
        }
        const double half = reach / std::abs(rate);
        if (half - start / rate < m_nearest.depth)
            m_nearest = {half - start / rate, normal * std::copysign(1, rate)};
        m_furthest = std::max(m_furthest, -half - start / rate);
    }

    [[nodiscard]] std::optional<Surface> entry() const {
        return m_missed || m_furthest > m_nearest.depth ? std::nullopt : std::optional(m_nearest);
    }

private:
    SightLine m_line;
    Surface m_nearest{1e9};
    double m_furthest = -1e9;
    bool m_missed = false;
};

Crossing crossCube(const SightLine& line) {
    Crossing crossing(line);
    for (const Vector& axis : Frame{}.axes)
        crossing.keepWithin(axis, 1);
    return crossing;
}

/// The outermost pixel of each face is bevelled, which is what makes bricks and plates read.
std::optional<Surface> meetBox(const SightLine& line, const Solid& solid) {
    auto surface = crossCube(line).entry();
    if (!surface || !solid.bevelled || solid.paint->glows)
        return surface;
    const Vector point = line.at(surface->depth);
    for (int axis = 0; axis < 3; ++axis) {
        const double halfSize = length(solid.frame.axes[axis]);
        if (surface->normal[axis] != 0)
            surface->normal[axis] *= halfSize;
        else if (halfSize > 1.6 && (1 - std::abs(point[axis])) * halfSize < 1)
            surface->normal[axis] = std::copysign(halfSize * 0.7, point[axis]);
    }
    return surface;
}

std::optional<Surface> meetBlock(const SightLine& line, const Solid& solid) {
    Crossing crossing = crossCube(line);
    for (int axis = 0; axis < 3; ++axis) {
        const int next = (axis + 1) % 3;
        for (const double side : {-1.0, 1.0}) {
            Vector normal{};
            normal[axis] = length(solid.frame.axes[axis]);
            normal[next] = length(solid.frame.axes[next]) * side;
            crossing.keepWithin(normal, normal[axis] + std::abs(normal[next]) - solid.chamfer);
        }
    }
    return crossing.entry();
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

std::optional<Surface> SolidProbe::at(const Vector& point, const Vector& toEye) const {
    const auto local = [&](const Vector& world) {
        return Vector{dot(m_reciprocal[0], world), dot(m_reciprocal[1], world), dot(m_reciprocal[2], world)};
    };
    const SightLine line{local(point - m_solid.frame.origin), local(toEye)};
    std::optional<Surface> surface;
    switch (m_solid.shape) {
    case Solid::Shape::Box: surface = meetBox(line, m_solid); break;
    case Solid::Shape::Block: surface = meetBlock(line, m_solid); break;
    case Solid::Shape::Ball: surface = meetBall(line); break;
    case Solid::Shape::Rod: surface = meetRod(line, m_solid.taper); break;
    }
    if (surface)
        surface->normal = unit(Frame{{}, m_reciprocal}.direction(surface->normal));
    return surface;
}

}  // namespace ww::starter
