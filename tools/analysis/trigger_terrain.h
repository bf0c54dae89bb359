#pragma once

#include "tools/analysis/terrain.h"

namespace ww {

/// Adds what an ECWolf level's triggers mean to a player who is looking for the way on, and what is in doubt.
void readTriggers(const Definitions& definitions, const GameState& level, Terrain& terrain);

}  // namespace ww
