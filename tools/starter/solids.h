#pragma once

#include "formats/base/bytes.h"
#include "tools/starter/space.h"

#include <optional>

namespace ww::starter {

struct Paint {
    Bytes ramp;        ///< Palette indices, from dark to light.
    double grain = 0;  ///< How much noise mottles it.
    double shine = 0;
    int facets = 0;        ///< Breaks it into stones, this many across a wall.
    bool glows = false;    ///< Takes no light or shadow.
    bool dithers = false;  ///< Mixes neighbouring colours, for gradients wider than its ramp.
};

/// A shape that fills its frame from -1 to 1 on each axis.
struct Solid {
    enum class Shape : std::uint8_t { Box, Block, Ball, Rod };

    Shape shape = Shape::Box;
    Frame frame;
    const Paint* paint = nullptr;
    double taper = 1;  ///< A rod runs along y, with this radius at the top.
    double tone = 0;   ///< Added to its brightness.
    bool bevelled = true;
    double chamfer = 0;  ///< How much is cut off each edge of a block, in pixels.
};

struct Surface {
    double depth = 0;  ///< Its z.
    Vector normal{};
};

/// Finds where lines of sight meet one solid.
class SolidProbe {
public:
    explicit SolidProbe(const Solid& solid) : m_solid(solid), m_reciprocal(solid.frame.reciprocalAxes()) {}

    /// Looks along the line through `point`, whose z is 0. `toEye` is its direction, with a z of 1.
    [[nodiscard]] std::optional<Surface> at(const Vector& point, const Vector& toEye) const;

private:
    const Solid& m_solid;
    std::array<Vector, 3> m_reciprocal;
};

}  // namespace ww::starter
