#pragma once

#include "engine/sim/simulation.h"
#include "engine/sim/world.h"

namespace ww::sim {

void turnAndMove(World& world, Input input);
/// Puts the player somewhere, which the game treats as a push of no length.
void placePlayer(World& world, Placement placement);

inline void noteLineEnd(Player& player) {
    player.lineEnd = {player.position.x >> 8, player.position.y >> 8};
}

}  // namespace ww::sim
