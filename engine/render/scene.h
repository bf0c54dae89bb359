#pragma once

#include "engine/art/game_art.h"
#include "engine/sim/game_state.h"

namespace ww {

/// What to draw. Nothing is owned, and drawing changes none of it.
struct Scene {
    const GameArt& art;
    const GameState& state;
    const Grid<Code>* flats = nullptr;  ///< The map's third plane, to texture floor and ceiling from it.
    /// The state a frame earlier, to show a moment between the two. The authentic screen ignores it.
    const GameState* previous = nullptr;
    double blend = 1;        ///< From 0 at `previous` to 1 at `state`.
    bool showWeapon = true;  ///< Turn it off while the player is dying. The death camera's sign goes with it.
    bool showDemoSign = false;
};

/// A viewpoint at half the height of a wall.
struct Camera {
    double x = 0;  ///< In tiles: the centre of tile 0,0 is at 0.5, 0.5.
    double y = 0;
    double degrees = 0;  ///< Anticlockwise from east.

    bool operator==(const Camera&) const = default;
};

/// The player's eye, which is a third of a tile behind the player, at the scene's moment.
[[nodiscard]] Camera playerCamera(const Scene& scene);

}  // namespace ww
