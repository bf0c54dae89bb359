#pragma once

#include "tools/analysis/reachability.h"
#include "tools/analysis/survey.h"
#include "tools/analysis/totals.h"

namespace ww {

/// Where the player can get to on one terrain, however far the pushwalls go.
struct Access {
    Terrain terrain;
    Reach shortTravel;
    Reach longTravel;
    bool longTravelCounts = true;  ///< False for an engine whose pushwalls always go two tiles.
    Grid<TileReach> tiles;         ///< What holds with either travel that counts.
    bool hasUndecidedTiles = false;

    /// The searches that count.
    [[nodiscard]] std::vector<const Reach*> searches() const;
    [[nodiscard]] bool isComplete() const;
    [[nodiscard]] Verdict canReach(TilePos tile) const;
    [[nodiscard]] Verdict canPush(TilePos tile) const;
    /// For a wall, whether it shares an edge with an exposed tile.
    [[nodiscard]] bool isExposed(TilePos tile) const;
    /// Turns every No into Undecided, for a map with ways through that the search does not know of.
    void withdrawProofs();
    [[nodiscard]] bool isReached(TilePos tile) const { return tiles.valueOr(tile, {}).reached; }
};

/// The travel of `options` is not used.
[[nodiscard]] Access findAccess(Terrain terrain, ReachOptions options, bool longTravelCounts = true);

/// The same with what enemies may open made undecided. Empty if no locked door stays shut to the player.
[[nodiscard]] std::optional<Access> withEnemiesHelp(const Access& alone, const Survey& survey, ReachOptions options);

/// For each of the survey's enemies, whether it is exposed or can come out to the player.
[[nodiscard]] std::vector<Verdict> canMeetEnemies(const Access& access, const Survey& survey);

/// Whether one play can finish the level, and whether one can get each ratio to 100%.
struct Completion {
    Verdict exit = Verdict::No;
    Verdict kills = Verdict::No;
    Verdict treasure = Verdict::No;
    Verdict secrets = Verdict::No;

    bool operator==(const Completion&) const = default;
};

/// A ratio with nothing to count is Yes.
[[nodiscard]] Completion judgeCompletion(const Access& access, const Survey& survey, const Totals& totals);

/// "yes", "no" or "undecided".
[[nodiscard]] std::string_view nameOf(Verdict verdict);

}  // namespace ww
