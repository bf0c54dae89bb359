#pragma once

#include "engine/sim/world.h"

namespace ww::sim {

/// Leaves room below the 16 bits of a slot number for all that one frame can add.
constexpr std::size_t kMostActors = 60000;

/// Makes sure that creating the actors of one turn will not move those that exist.
void reserveForTurn(GameState& state);

/// Adds a copy of `actor` to the end of the list, with a new id.
Actor& addActor(World& world, const Actor& actor);
/// Creates an actor in the middle of a tile, marks the tile, and starts its timer at random.
Actor& createOnTile(World& world, ActorKind kind, State state, TilePos tile);
void removeActor(World& world, Actor& actor);

[[nodiscard]] Occupant markOf(const GameState& state, const Actor& actor);

/// Starts a state with its full duration.
void switchState(const World& world, Actor& actor, State state);

}  // namespace ww::sim
