#pragma once

#include "engine/rules/quirks.h"

namespace ww {

/// Where engines differ on what the player can get to.
struct EngineTraits {
    bool longTravel = true;  ///< A pushwall may go a third tile.
    bool sceneryStopsWalls = true;
    /// Levels are set up as in id's code, where a door marks its jambs and copies the floor code before it.
    bool originalSetUp = true;
    bool ownExecutable = false;  ///< A code without a definition may still mean something, so it is not blamed.
    bool runsScripts = false;    ///< It is ECWolf with a mod whose scripts tell it all that the definitions say.

    /// `chosen`, with the switches that this engine has no way of turning off.
    [[nodiscard]] constexpr Quirks imposedOn(Quirks chosen) const {
        if (runsScripts)
            return Quirks::modern();
        chosen.twoTilePushwalls = chosen.twoTilePushwalls || !longTravel;
        chosen.pushwallsPassScenery = chosen.pushwallsPassScenery || !sceneryStopsWalls;
        return chosen;
    }
    bool operator==(const EngineTraits&) const = default;
};

}  // namespace ww
