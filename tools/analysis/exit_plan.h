#pragma once

#include "engine/rules/definitions.h"
#include "tools/analysis/reach_options.h"
#include "tools/analysis/survey.h"

namespace ww {

/// One thing that the player must do. He can walk to `from` with the keys and pushes of the steps before it, through
/// doors, dead guards' walls and the tiles that enemies start on or patrollers first face.
struct PlanStep {
    enum class Kind : std::uint8_t {
        TakeKey,
        KillKeyHolder,  ///< And take the key that it drops.
        Push,
        OpenRemotely,
        UseSwitch,
        StepOnVictory,
        StepOnExit,
        TakeSpear,
        KillBoss,
    };

    Kind kind = Kind::TakeKey;
    TilePos tile;  ///< The key, wall, switch or victory tile, or where the enemy starts.
    TilePos from;  ///< Where to stand: beside a wall, as near as he can get to a boss, and otherwise `tile`.
    Direction direction = Direction::None;  ///< The way to face, for a wall or switch.
    TilePos landing;                        ///< Where a pushed wall comes to rest.
    int keys = 0;                           ///< The key bits that the step gains.

    bool operator==(const PlanStep&) const = default;
};

struct ExitPlan {
    Verdict verdict = Verdict::No;
    std::vector<PlanStep> steps;  ///< If Yes: only those that are needed, in order. The last ends the level.

    // Unless Yes:
    std::string reason;               ///< A sentence, such as "The way to the exit is shut by ...".
    std::optional<TilePos> obstacle;  ///< The first thing in the way.
    Grid<std::uint8_t> region;        ///< Not 0 wherever some order of play can stand.
};

/// Finds an order of keys and pushes that ends the level. It leaves out luck: living enemies neither open locked doors
/// nor stop pushwalls. Where a mapper may have meant them to open one, or a mod's own code may be the way, the verdict
/// is Undecided.
[[nodiscard]] ExitPlan planExit(const Definitions& definitions, const Map& map, const Survey& survey,
                                const ReachOptions& options = {});

}  // namespace ww
