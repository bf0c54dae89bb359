#pragma once

#include "engine/render/moment.h"

namespace ww {

struct WallHit {
    TilePos tile;
    Direction face = Direction::North;  ///< The way that it looks.
    double depth = 0;                   ///< In lengths of the ray's direction.
    double along = 0;                   ///< Across the picture, from 0 to 1.
    bool isPushwall = false;
};

/// Casts exact rays from one place, for the views of any size. A moving pushwall is a true sliding block.
class WallFinder {
public:
    WallFinder(const Scene& scene, Spot from);

    /// Nothing if the ray leaves the map. It sees out of any wall that it starts in.
    [[nodiscard]] std::optional<WallHit> cast(Spot direction) const;

private:
    [[nodiscard]] std::optional<WallHit> hitDoor(TilePos tile, Spot direction) const;
    [[nodiscard]] std::optional<WallHit> hitPushwall(Spot direction) const;
    [[nodiscard]] WallHit hitFace(TilePos tile, Spot corner, bool acrossColumns, double depth, Spot direction) const;
    [[nodiscard]] bool holdsPushwall(TilePos tile) const;

    const Scene& m_scene;
    Spot m_from;
    TilePos m_start;
};

}  // namespace ww
