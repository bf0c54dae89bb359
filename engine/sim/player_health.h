// Damage, and the face and flashes that show it.
#pragma once

#include "engine/sim/world.h"

namespace ww::sim {

void hurtPlayer(World& world, const Actor& attacker, int points);
void updateFace(World& world);
void runDownFlashes(World& world);
/// In Spear of Destiny, a player who stands still looks bored.
void countIdleTime(World& world);

}  // namespace ww::sim
