#pragma once

#include "formats/base/grid.h"

#include <cstdint>
#include <string>
#include <vector>

namespace ww {

/// The value of one cell of one plane.
using Code = std::uint16_t;

/// Further planes have no name; cast their number.
enum class Plane : std::uint8_t { Walls, Objects, Flats };

/// In an ECWolf mod, the plane that moves a binary level's triggers to switches, and the one with a UWMF level's tags.
constexpr auto kWiringPlane = static_cast<Plane>(3);
constexpr auto kTagPlane = static_cast<Plane>(4);

/// One level: at least two planes, all of one size.
struct Map {
    std::string name;  ///< UTF-8.
    std::vector<Grid<Code>> planes;

    /// A map of zeros.
    [[nodiscard]] static Map blank(std::string name, int width, int height, int planeCount = 3);

    [[nodiscard]] int width() const { return planes.front().width(); }
    [[nodiscard]] int height() const { return planes.front().height(); }
    [[nodiscard]] int planeCount() const { return static_cast<int>(planes.size()); }
    [[nodiscard]] TileRect tiles() const { return planes.front().tiles(); }
    [[nodiscard]] bool contains(TilePos pos) const { return planes.front().contains(pos); }

    [[nodiscard]] Grid<Code>& plane(Plane which) { return planes[static_cast<std::size_t>(which)]; }
    [[nodiscard]] const Grid<Code>& plane(Plane which) const { return planes[static_cast<std::size_t>(which)]; }
    [[nodiscard]] Code at(Plane which, TilePos pos) const { return plane(which)[pos]; }
    /// 0 in a plane that the map lacks.
    [[nodiscard]] Code atOrZero(Plane which, TilePos pos) const {
        return static_cast<int>(which) < planeCount() ? at(which, pos) : Code{0};
    }
    void set(Plane which, TilePos pos, Code code) { plane(which)[pos] = code; }

    bool operator==(const Map&) const = default;
};

}  // namespace ww
