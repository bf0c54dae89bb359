#pragma once

namespace ww {

/// The ways in which modern ports play differently. Each switch is the original's rule when off and ECWolf's when on.
/// Tile claiming and the size of enemies have no switch, because both engines agree on them.
struct Quirks {
    bool stepEveryTic = false;       ///< A frame of n tics is n steps of one tic, not one step of n.
    bool steadyFireballs = false;    ///< Fake Hitler's fireballs move in every step, not only as their picture changes.
    bool pickupsByTouch = false;     ///< Items are collected by walking into them, not by seeing them just ahead.
    bool aimByAngle = false;         ///< Targets lie within 10 degrees, not within a tenth of the last picture.
    bool oneProjectileSize = false;  ///< A radius of 11 pixels, not 8 against walls and 26 against the player.
    bool twoTilePushwalls = false;   ///< A pushwall never goes a third tile.
    bool pushwallsPassScenery = false;  ///< A pushwall slides over a blocking object instead of stopping before it.

    [[nodiscard]] static constexpr Quirks original() { return {}; }
    [[nodiscard]] static constexpr Quirks modern() { return {true, true, true, true, true, true, true}; }

    bool operator==(const Quirks&) const = default;
};

}  // namespace ww
