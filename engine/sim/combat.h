// Enemies' attacks, wounds and deaths.
#pragma once

#include "engine/sim/world.h"

namespace ww::sim {

void shootAtPlayer(World& world, const Actor& shooter);
void bitePlayer(World& world, const Actor& dog);
/// The player lands a hit, which counts even for no damage.
void woundEnemy(World& world, Actor& enemy, int damage);
void deathCry(World& world, const Actor& enemy);

}  // namespace ww::sim
