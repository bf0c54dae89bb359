#pragma once

#include "engine/rules/definitions.h"
#include "tools/paint/map_geometry.h"

class QPainter;

namespace ww {

/// What a map and everything over it is painted on. The painter is not scaled: go through `geometry`.
struct MapCanvas {
    QPainter& painter;
    const Map& map;
    const Definitions& definitions;
    MapGeometry geometry;
    TileRect visible;           ///< The tiles of the map that need painting.
    int skill = kHardestSkill;  ///< Objects that need a higher one are left out.
};

/// From the bottom up. Overlays of one level are painted in the order given.
enum class OverlayLevel : std::uint8_t {
    Floor,  ///< Over walls and floors, under objects.
    Marks,  ///< Over objects.
    Top,    ///< Selections, the live game and tool previews.
};

/// Something painted over a map. The painter's state is restored afterwards.
class Overlay {
public:
    virtual ~Overlay() = default;

    [[nodiscard]] virtual OverlayLevel level() const { return OverlayLevel::Marks; }
    virtual void paint(const MapCanvas& canvas) = 0;
};

}  // namespace ww
