#pragma once

#include "engine/sim/world.h"

namespace ww {

/// Whether the player has no use for a pickup, which then stays where it is.
[[nodiscard]] bool isRefused(const Definitions& definitions, const Inventory& inventory, Pickup pickup);
/// If not, whatever an enemy drops is lost.
[[nodiscard]] bool hasRoomForDrop(const Definitions& definitions, const GameState& state);

/// Makes up whatever `inventory` lacks of `equipment`. A new weapon is taken in hand.
void equip(Inventory& inventory, const Equipment& equipment);

namespace sim {

/// Gives the player a pickup, unless it is refused.
void collect(World& world, Item& item);
/// Collects whatever a player at `position` touches, under the modern rule.
void collectByTouch(World& world, Point position);
void dropItem(World& world, Pickup pickup, TilePos tile);
/// Also gives any lives that the new score earns.
void addScore(World& world, int points);

}  // namespace sim
}  // namespace ww
