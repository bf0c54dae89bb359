// Teleporters, exits and switches, which only mods have.
#pragma once

#include "engine/sim/world.h"

namespace ww::sim {

/// Fills in GameState::teleports. A teleporter leads to the first other tile, in reading order, that bears the code it
/// names and is not solid.
void linkTeleporters(World& world);

/// The player has walked into his present tile from another.
void enterTile(World& world);

/// The gap takes the floor code of a neighbour, and joins all the areas that it touches.
void removeWall(World& world, TilePos tile);

/// Opens all that the switch on a wall names. It works once.
void throwSwitch(World& world, TilePos wall);

}  // namespace ww::sim
