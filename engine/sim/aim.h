#pragma once

#include "engine/sim/game_state.h"

namespace ww {

struct AimedAt {
    ActorSlot slot = 0;
    Units distance = 0;  ///< As the knife's reach measures it.
};

/// The enemy that a stab or shot would go for now. A bullet still needs a line of sight.
[[nodiscard]] std::optional<AimedAt> targetOf(const GameState& state);

/// Whether the player can see an enemy, and so is harder for it to hit.
[[nodiscard]] bool isWatched(const GameState& state, const Actor& enemy);

}  // namespace ww
