#pragma once

#include "engine/sim/game_state.h"

namespace ww {

/// What a map holds on one skill.
struct Totals {
    int kills = 0;
    int treasures = 0;
    int secrets = 0;
    int doors = 0;
    int statics = 0;
    int actors = 0;  ///< With dead guards, and without the player.
    int drops = 0;   ///< Items that enemies leave, each of which needs a place among the statics.

    std::map<ActorKind, int> enemies;
    int hitPoints = 0;
    int ammo = 0;    ///< Lying about, and dropped.
    int health = 0;  ///< In food and kits. An extra life heals too, but is counted as treasure.
    int score = 0;   ///< For every kill and treasure, without the bonus at the end.

    bool operator==(const Totals&) const = default;
};

/// `level` is as startLevel left it.
[[nodiscard]] Totals countTotals(const Definitions& definitions, const GameState& level);

}  // namespace ww
