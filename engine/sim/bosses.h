// What single bosses do as one of their states runs out.
#pragma once

#include "engine/sim/world.h"

namespace ww::sim {

/// The next form steps out of a body, as Hitler does out of his armour.
void leaveNextForm(World& world, const Actor& body);
void shootAndMaul(World& world, const Actor& ubermutant);
void continueVolley(World& world, Actor& angel);
void tryToRevive(World& world, Actor& spectre);

}  // namespace ww::sim
