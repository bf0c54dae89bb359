#pragma once

#include "tools/edit/edit.h"
#include "tools/edit/shapes.h"

namespace ww {

/// What one mouse button paints.
struct Brush {
    Plane plane = Plane::Walls;
    Code code = 0;
    bool deaf = false;                ///< Lays ambush floor under an enemy that it can make deaf.
    CellPart part = CellPart::Whole;  ///< A brush of one byte leaves the other as it is, and gets no assistance.

    /// Whether it paints whole codes of this plane, which definitions can explain.
    [[nodiscard]] bool paintsCodesOf(Plane which) const { return plane == which && part == CellPart::Whole; }
    /// Whether it paints the picture of a floor or of a ceiling.
    [[nodiscard]] bool paintsFlats() const { return plane == Plane::Flats && part != CellPart::Whole; }

    bool operator==(const Brush&) const = default;
};

/// When assisted, it turns walls and doors into the floor of the room beside them, and leaves floor as it is.
constexpr Brush kOpenFloor{Plane::Walls, 0};

enum class Assistance : std::uint8_t {
    /// Doors turn to fit their walls, ambush floor comes and goes with deaf enemies, and a new player start replaces
    /// the old one.
    Assisted,
    /// Only the given cells of the given plane change.
    Raw,
};

/// False even for kOpenFloor in a game that gives code 0 a meaning.
[[nodiscard]] bool isOpenFloor(const Definitions& game, const Brush& brush);
/// The brush that repeats a cell.
[[nodiscard]] Brush brushAt(const Map& map, const Definitions& game, Plane plane, TilePos pos,
                            CellPart part = CellPart::Whole);
/// The plane of what shows on a tile: its object if it has one, or else its wall or floor.
[[nodiscard]] Plane topPlaneAt(const Map& map, TilePos pos);
/// Such as "Standing guard, facing east, deaf", "Code 7 in plane 2" or "Low byte 7 in plane 3".
[[nodiscard]] std::string describeBrush(const Definitions& game, const Brush& brush);

/// Tiles outside the map, and a plane that it lacks, are ignored.
[[nodiscard]] Edit paintTiles(const Map& map, const Definitions& game, const Brush& brush, const TileList& tiles,
                              Assistance assistance = Assistance::Assisted);
/// Where a brush goes that is aimed at one face of a wall: on the wall, or if it cannot stand in one, before it.
[[nodiscard]] TilePos tileForFace(const Definitions& game, const Brush& brush, TilePos wall, Direction face);
/// The tiles that a fill at `origin` paints: its patch, or every tile like it. A raw fill, or one with floor, spares
/// ambush tiles. A floor or ceiling fills a patch of one picture in a room, whatever its floor codes.
[[nodiscard]] TileList fillTiles(const Map& map, const Definitions& game, const Brush& brush, TilePos origin,
                                 bool wholeMap, Assistance assistance = Assistance::Assisted);
/// Clears cells. When assisted, a wall, door or ambush tile becomes the floor beside it instead of code 0.
[[nodiscard]] Edit eraseTiles(const Map& map, const Definitions& game, Plane plane, const TileList& tiles,
                              Assistance assistance = Assistance::Assisted);
/// Changes one enemy or other object to exactly this, taking ambush floor away unless it is to be deaf.
[[nodiscard]] Edit changeObject(const Map& map, const Definitions& game, TilePos pos, Code code, bool deaf);

}  // namespace ww
