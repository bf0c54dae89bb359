#pragma once

#include "engine/sim/world.h"

namespace ww::sim {

/// Throws the shooter's projectile at the player, or `degreesOff` to the left.
void launch(World& world, const Actor& shooter, int degreesOff = 0);
void launch(World& world, const Actor& shooter, ActorKind kind, int degreesOff);
/// Fires a projectile straight ahead of the player.
void launchForPlayer(World& world, ActorKind kind);
void fly(World& world, Actor& projectile);
void leaveTrail(World& world, const Actor& rocket);

}  // namespace ww::sim
