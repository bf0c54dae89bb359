#pragma once

#include "engine/sim/world.h"

namespace ww::sim {

/// A key picks the first of its weapons that can be fired, and a `fresh` press goes on to the next.
void selectWeapon(World& world, int buttons, int fresh);
void beginAttack(World& world);
void advanceAttack(World& world, bool attackDown);

}  // namespace ww::sim
