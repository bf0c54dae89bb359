// What the states of a DECORATE script do.
#pragma once

#include "engine/sim/world.h"

namespace ww::sim {

[[nodiscard]] int valueFor(World& world, const Actor& actor, const Formula& formula);

/// Gives the state to go on with, if the deed chooses one.
std::optional<State> doDeed(World& world, Actor& actor, const Deed& deed);

}  // namespace ww::sim
