#pragma once

#include "engine/sim/simulation.h"

namespace ww {

/// The score screen after an elevator.
struct Tally {
    int seconds = 0;
    int parSeconds = 0;  ///< 0 for no par.
    int secondsUnderPar = 0;
    Counts percent;
    bool fixedBonus = false;  ///< A boss or secret level, which shows no ratios.
    int bonus = 0;
};

[[nodiscard]] Tally tallyOf(const Definitions& definitions, const GameState& state);

/// Starts the same level again, with the rules and belongings that the player has now.
[[nodiscard]] LevelOptions optionsCarriedFrom(const GameState& state);

/// How play goes on from a level that has an outcome and was started with `began`: the next level with the bonus
/// added, or the same one with a life fewer. Empty after a victory or the last life.
[[nodiscard]] std::optional<LevelOptions> levelAfter(const Definitions& definitions, const GameState& state,
                                                     const LevelOptions& began);

/// Turns a dead player toward the killer for `tics`. Returns false once there is no further to turn.
bool turnTowardKiller(GameState& state, int tics);

}  // namespace ww
