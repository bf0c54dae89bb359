#pragma once

#include "engine/rules/definitions.h"
#include "formats/maps/cell_part.h"

#include <functional>
#include <set>

namespace ww {

/// Tiles in the order in which they are drawn.
using TileList = std::vector<TilePos>;
using TileSelection = std::set<TilePos>;

/// From `from` to `to`, both included. Each tile shares an edge with the one before, since a wall that only touches
/// at its corners can be seen through and a corridor that does cannot be walked.
[[nodiscard]] TileList lineTiles(TilePos from, TilePos to);
[[nodiscard]] TileList rectangleTiles(const TileRect& rect);
[[nodiscard]] TileList outlineTiles(const TileRect& rect);
/// What a square brush of `size` tiles a side covers along a path.
[[nodiscard]] TileList widenedTiles(const TileList& path, int size);

/// `to`, moved so that the line from `from` is level, upright or at 45 degrees.
[[nodiscard]] TilePos snappedLineEnd(TilePos from, TilePos to);
/// `to`, moved so that it spans a square with `from`.
[[nodiscard]] TilePos squaredCorner(TilePos from, TilePos to);

/// `origin`, and the tiles that can be reached from it by edges, through those that belong.
[[nodiscard]] TileSelection spreadFrom(const Map& map, TilePos origin, const std::function<bool(TilePos)>& belongs);
/// The patch of `origin`'s code in a plane, joined by edges. In the wall plane a patch of floor takes in its ambush
/// tiles. In any other it keeps to `origin`'s patch of the wall plane, so that it stops at the walls of a room.
[[nodiscard]] TileSelection connectedTiles(const Map& map, const Definitions& game, Plane plane, TilePos origin,
                                           CellPart part = CellPart::Whole);
/// Every tile with this code in a plane.
[[nodiscard]] TileSelection tilesWithCode(const Map& map, Plane plane, Code code, CellPart part = CellPart::Whole);
/// The tiles, with the walls and doors that touch them by an edge or a corner.
[[nodiscard]] TileSelection withEnclosingWalls(const Map& map, const Definitions& game, const TileSelection& tiles);

[[nodiscard]] TileRect boundsOf(const TileSelection& tiles);

}  // namespace ww
