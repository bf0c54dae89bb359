#pragma once

#include "tools/rooms/ground.h"

namespace ww {

/// A secret, lift or cupboard that only one room leads to, and so belongs to it.
struct Annex {
    TilePos entrance;
    TileList floor;
};

/// A room as a mapper sees it: a stretch of floor with its niches, but without the corridors that lead from it.
struct RoomShape {
    TileMask floor;
    std::vector<Annex> annexes;

    [[nodiscard]] TileList floorWithAnnexes() const;
};

/// The room of an open tile. For a tile in a corridor, that is the corridor.
[[nodiscard]] RoomShape findRoom(const Ground& ground, TilePos tile);

/// One straight side of a room.
struct RoomEdge {
    Direction outward = Direction::None;
    TileList row;     ///< The floor along the wall, in order.
    TileList niches;  ///< The floor that is let into the wall.
};

/// The side of the room that `tile` lies on, which must have no floor of the room next to it that way.
[[nodiscard]] RoomEdge findEdge(const RoomShape& room, TilePos tile, Direction outward);

/// A wall or corner of a room, as it is taken hold of.
struct RoomGrip {
    TilePos tile;                  ///< The floor inside it.
    std::vector<Direction> sides;  ///< One for a wall, and two for a corner.
};

/// Every way in which a wall tile can be taken hold of, walls before corners.
[[nodiscard]] std::vector<RoomGrip> gripsAt(const Ground& ground, TilePos wall);

}  // namespace ww
