#pragma once

#include "tools/rooms/ground.h"

namespace ww {

/// A way to be dug through rock, one tile wide, that keeps a wall between itself and every other room.
struct TunnelRequest {
    struct Start {
        TilePos tile;
        Direction heading = Direction::None;
        int cost = 0;
    };

    const TileMask& source;  ///< The floor, or the doorway, that it leaves.
    const TileMask& target;  ///< The floor that it comes to. If there is none, it ends at `aim`.
    std::vector<Start> starts;
    /// Whether each end must go straight through a wall, so that it can take a door.
    bool squareEnds = true;
    std::optional<TilePos> aim;  ///< It ends as near this as it can.
    TileList hint;               ///< Tiles that it should keep to.
};

/// Every plain wall of `floor` through which a tunnel could leave, the cheaper the nearer it is to `near`.
[[nodiscard]] std::vector<TunnelRequest::Start> startsFrom(const Ground& ground, const TileMask& floor, TilePos near);

/// The tiles to dig, in order, with few turns. Empty if there is no way.
[[nodiscard]] TileList findTunnel(const Ground& ground, const TunnelRequest& request);

/// Whether a tile can be dug out without breaking into anything but the tiles of `own`.
[[nodiscard]] bool isDeepInRock(const Ground& ground, TilePos pos, const TileMask& own);

}  // namespace ww
