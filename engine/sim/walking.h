// Enemies go from tile centre to tile centre: they claim a neighbouring tile, and are then committed to reaching it.
#pragma once

#include "engine/sim/world.h"

namespace ww {

/// Where a patroller goes from a tile.
struct PatrolStep {
    Direction direction = Direction::None;  ///< The way that it tries: a turn point's, or else its own.
    std::optional<TilePos> blockedBy;       ///< If it cannot go, the tile in its way, which may be outside the map.
};

/// One patrol choice by the game's rule, for a walker of this kind that has arrived on `tile` going `direction`.
/// It meets walls, doors and scenery as they are in `state`, but no other actors.
[[nodiscard]] PatrolStep patrolStep(const Definitions& definitions, const GameState& state, ActorKind kind,
                                    TilePos tile, Direction direction);

namespace sim {

/// The ways of choosing the next tile. If every candidate is shut, the actor is left with no direction.
enum class Choice : std::uint8_t { Patrol, Direct, Dodge, Flee };

void chooseStep(World& world, Actor& actor, Choice choice);

}  // namespace sim
}  // namespace ww
