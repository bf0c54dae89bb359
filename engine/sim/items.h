#pragma once

#include "engine/sim/world.h"

namespace ww::sim {

/// Gives the player a pickup, unless it is refused.
void collect(World& world, Item& item);
/// Collects whatever a player at `position` touches, under the modern rule.
void collectByTouch(World& world, Point position);
/// The item is lost if the list is full.
void dropItem(World& world, Pickup pickup, TilePos tile);
/// Also gives any lives that the new score earns.
void addScore(World& world, int points);

}  // namespace ww::sim
