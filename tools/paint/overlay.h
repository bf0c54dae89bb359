#pragma once

#include "engine/rules/definitions.h"
#include "formats/maps/cell_part.h"
#include "tools/paint/map_geometry.h"

class QPainter;

namespace ww {

/// What a map and everything over it is painted on. The painter is not scaled: go through `geometry`.
struct MapCanvas {
    QPainter& painter;
    const Map& map;
    const Definitions& definitions;
    MapGeometry geometry;
    TileRect visible;                    ///< The tiles of the map that need painting.
    int skill = kHardestSkill;           ///< Objects that need a higher one are left out.
    std::optional<CellPart> flats;       ///< Whether open tiles show their floor's picture, their ceiling's or neither.
    mutable Grid<std::uint8_t> covered;  ///< For mark_space.h.

    /// The wall page that is shown for a cell of the plane of flats, or 0.
    [[nodiscard]] Code shownFlat(Code cell) const {
        return flats ? definitions.pageOfFlat(*flats, codeIn(cell, *flats)) : Code{0};
    }
    [[nodiscard]] bool showsFlatAt(TilePos pos) const {
        return map.planeCount() > static_cast<int>(Plane::Flats) &&
               shownFlat(map.plane(Plane::Flats).valueOr(pos, 0)) != 0;
    }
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
