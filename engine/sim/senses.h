#pragma once

#include "engine/sim/world.h"

namespace ww {

/// The game's one line-of-sight test, from an actor to the player. It is not symmetrical, and only walls and doors
/// block it.
[[nodiscard]] bool hasLineToPlayer(const GameState& state, Point from);

/// What would give the player away to an enemy that kept watch now, given GameState::noise and ::connected.
[[nodiscard]] Alarm alarmFor(const GameState& state, const Actor& actor);

namespace sim {

/// Returns true if the enemy has just become alerted.
bool keepWatch(World& world, Actor& actor);
void becomeAlerted(World& world, Actor& actor);
/// Plays an alert or death sound, which is panned for ordinary enemies but not for bosses.
void cryOut(World& world, const Actor& actor, int sound);

}  // namespace sim
}  // namespace ww
