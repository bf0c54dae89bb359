// The triggers of ECWolf's levels.
#pragma once

#include "engine/sim/world.h"

#include <span>

namespace ww {

[[nodiscard]] std::span<const PlacedTrigger> triggersAt(const GameState& state, TilePos tile);
/// Whether the pushwall or switch on a tile has been worked.
[[nodiscard]] bool hasBeenWorked(const GameState& state, TilePos tile);
/// Whether it is a door's own way of opening, for whoever walks up to it from either side.
[[nodiscard]] bool opensByHand(const PlacedTrigger& placed, const Door& door);

namespace sim {

/// Fills in the state's triggers, once its walls and doors are there.
void placeTriggers(World& world, const Map& map);

/// The player faces a tile with triggers, and has just pressed use.
void useTriggers(World& world, TilePos tile, Direction facing);
/// He has walked into his present tile from another.
void crossTriggers(World& world, TilePos from);
/// Fires the level's triggers for this kind of actor, unless another of them is alive.
void announceDeath(World& world, const Actor& boss);

}  // namespace sim
}  // namespace ww
