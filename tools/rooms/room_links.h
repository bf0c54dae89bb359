#pragma once

#include "tools/rooms/site.h"

namespace ww {

/// A way out of a room that is about to move: a door, a pushwall or an opening, and the space that it leads to.
struct RoomLink {
    TileList mouth;  ///< In the room's wall. Only an opening can be wider than one tile.
    Direction outward = Direction::None;
    TileList beyond;  ///< Nearest first.
};

/// The links through the walls of `part`, which is some or all of `room`.
[[nodiscard]] std::vector<RoomLink> findLinks(const Ground& ground, const TileList& part, const TileMask& room);

/// Where a link leads into the end of a straight corridor, makes that longer or lets it be cut short, for a move of the
/// room by `offset`. The room must have been lifted.
void stretchCorridor(Site& site, const RoomLink& link, TilePos offset);

/// Joins the link to what it led to, now that `room` is the room's floor. `offset` is how far the link's mouth has
/// moved, or empty if it has been walled up. Fills in any stub of corridor that is left.
[[nodiscard]] Result<> rejoin(Site& site, const RoomLink& link, const TileMask& room, std::optional<TilePos> offset);

}  // namespace ww
