#pragma once

#include "tools/playtest/players.h"

namespace ww::playtest {

/// All that sets one simulated player apart from another. Distances are in tiles.
struct Habits {
    PlayStyle style = PlayStyle::Rush;
    int reactionTics = 0;
    int aimErrorDegrees = 0;
    int turnDegrees = 20;  ///< In a frame. Live play allows 20.
    int pace = 70;         ///< As an axis of Input: 35 walks and 70 runs.
    int firingRange = 9;
    int keepsAway = 0;         ///< From an enemy that he is shooting at.
    int patienceTics = 0;      ///< For which he waits for an enemy to come to him.
    int carePercent = 100;     ///< Scales how far he goes for health, ammunition and weapons.
    int hunchTiles = 0;        ///< How far he goes to try a likely wall when he is short of those.
    bool keepsMoving = false;  ///< In a fight, which spoils the enemy's aim, and out of the way of projectiles.
    bool takesCover = false;
    bool standsBackFromDoors = false;
    bool savesAmmo = false;

    // For proofs.
    bool knowsEverything = false;
    bool avoidsJingles = false;  ///< Leaves the pickups whose sound can put a demo out of step.
};

[[nodiscard]] Habits habitsOf(PlayerKind kind, PlayStyle style);

}  // namespace ww::playtest
