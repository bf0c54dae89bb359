#pragma once

#include "engine/rules/definitions.h"

namespace ww {

/// What one sign of a prefab stands for in a game.
struct PrefabPart {
    Code tile = 0;    ///< A door, switch or special floor. 0 for ordinary floor or wall.
    Code object = 0;  ///< Facing as the prefab is drawn.
};

/// Fails, naming what is missing, if the game has nothing for the sign.
[[nodiscard]] Result<PrefabPart> prefabPart(const Definitions& game, char sign);

}  // namespace ww
