// What the game and the search for a way out both need to know of pushwalls and switches.
#pragma once

#include "engine/sim/game_state.h"

namespace ww {

constexpr int kPushTicsPerTile = 128;

/// How far a pushwall goes when nothing stops it. In DOS it is either, by frame timing.
constexpr int kShortTravel = 2;
constexpr int kLongTravel = 3;

/// Whether a pushwall comes to rest before a tile that holds this.
[[nodiscard]] inline bool stopsPushwall(Occupant occupant, const Quirks& quirks) {
    return !occupant.isEmpty() && (occupant.kind != Occupant::Kind::Scenery || !quirks.pushwallsPassScenery);
}

/// Whether a wall that was a door's jamb is still marked as one after sliding this far.
[[nodiscard]] constexpr bool keepsJambMark(int tilesSlid) {
    return tilesSlid <= 1;
}

/// Whether the wall is a door's jamb in an engine where that stops a switch from working.
[[nodiscard]] inline bool isSpoiledByDoor(const Definitions& definitions, WallCell wall) {
    return wall.jamb && definitions.engine.originalSetUp;
}

}  // namespace ww
