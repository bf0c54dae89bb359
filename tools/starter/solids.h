#pragma once

#include "formats/base/bytes.h"
#include "tools/starter/space.h"

#include <optional>

namespace ww::starter {

struct Paint {
    Bytes ramp;        ///< Palette indices, from dark to light.
    double grain = 0;  ///< How much noise mottles it.
    double shine = 0;
    bool glows = false;  ///< Takes no light or shadow.
};

/// A shape that fills its frame from -1 to 1 on each axis.
struct Solid {
    enum class Shape : std::uint8_t { Box, Ball, Rod };

    Shape shape = Shape::Box;
    Frame frame;
    const Paint* paint = nullptr;
    double taper = 1;  ///< A rod runs along y, with this radius at the top.
    double tone = 0;   ///< Added to its brightness.
    bool bevelled = true;
};

struct Surface {
    double depth = 0;  ///< Its z.
    Vector normal{};
};

/// Finds where lines of sight, which run straight into the picture, meet one solid.
class SolidProbe {
public:
    explicit SolidProbe(const Solid& solid) : m_solid(solid), m_reciprocal(solid.frame.reciprocalAxes()) {}

    [[nodiscard]] std::optional<Surface> at(double x, double y) const;

private:
    const Solid& m_solid;
    std::array<Vector, 3> m_reciprocal;
};

}  // namespace ww::starter
