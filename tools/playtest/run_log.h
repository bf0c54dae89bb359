#pragma once

#include "tools/playtest/playtest.h"
#include "tools/playtest/simulated_player.h"

namespace ww::playtest {

/// One run, and what it adds to a report.
struct RunLog {
    struct Frame {
        TilePos tile;
        int damage = 0;
        bool isDry = false;
    };

    PlaytestRun run;
    std::vector<Frame> frames;
    std::map<TilePos, Culprit> culprits;
    std::set<TilePos> taken;
    std::vector<bool> seen;  ///< For each of the report's pickups.
};

/// Plays a level to its end, or until the player is stuck or `cancelled` returns true.
[[nodiscard]] RunLog playRun(const Lore& lore, const Map& map, const LevelOptions& level, SimulatedPlayer player,
                             const std::vector<PickupUse>& pickups, const std::function<bool()>& cancelled);

}  // namespace ww::playtest
