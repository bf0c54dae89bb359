#pragma once

#include "engine/sim/world.h"

namespace ww::sim {

/// Works out which areas are joined to the player's. The game does so only as a door starts to open or finishes
/// closing.
void refreshConnectedAreas(GameState& state);
/// Adds `change` to the count of open doors between the two areas that a door joins.
void changeLink(World& world, const Door& door, int change);

/// Locks mean nothing here, which is why enemies open any door.
void askToOpen(Door& door);
/// Unless something is in the doorway.
void askToClose(World& world, int number);
/// The player presses use on a door.
void operateDoor(World& world, int number);
void moveDoors(World& world);

[[nodiscard]] inline Occupant barrierOf(int doorNumber) {
    return {Occupant::Kind::Barrier, static_cast<std::uint16_t>(doorNumber)};
}

}  // namespace ww::sim
