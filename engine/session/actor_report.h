// What a tester wants to know about an enemy in play.
#pragma once

#include "engine/sim/game_state.h"

namespace ww {

/// Null if no actor in play has this id.
[[nodiscard]] const Actor* findActor(const GameState& state, int id);

/// Its state without the number of the picture: "stand", "patrol", "chase", "attack", "dying" and so on.
[[nodiscard]] std::string_view activityOf(const Definitions& definitions, const Actor& actor);
/// What woke it, such as "Sound", or why nothing has.
[[nodiscard]] std::string wakingOf(const Definitions& definitions, const GameState& state, const Actor& actor);
/// The states that it will pass through if nothing happens, from its present one until they repeat or end. A loop is
/// listed from its first state, so that the list stands still while the actor goes round it.
[[nodiscard]] std::vector<const StateRow*> stateChainOf(const Definitions& definitions, const Actor& actor);
/// What happens in a state and on leaving it, such as "then shoots".
[[nodiscard]] std::string behaviourOf(const StateRow& row);

}  // namespace ww
