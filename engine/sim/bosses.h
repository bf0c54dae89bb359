// What single bosses do as one of their states runs out.
#pragma once

#include "engine/sim/world.h"

namespace ww::sim {

void leaveArmour(World& world, const Actor& armour);
void shootAndMaul(World& world, const Actor& ubermutant);
void continueVolley(World& world, Actor& angel);
void tryToRevive(World& world, Actor& spectre);

}  // namespace ww::sim
