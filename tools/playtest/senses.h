#pragma once

#include "engine/sim/events.h"
#include "tools/playtest/habits.h"
#include "tools/playtest/knowledge.h"
#include "tools/playtest/lore.h"

namespace ww::playtest {

/// Adds what is on the screen, within arm's length, or heard in `events`. Nothing else of the game's state reaches a
/// simulated player, unless his habits say that he knows everything.
void perceive(const Lore& lore, const Habits& habits, const GameState& state, const Events& events,
              Knowledge& knowledge);

}  // namespace ww::playtest
