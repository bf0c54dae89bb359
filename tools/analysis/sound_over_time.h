// What a shot does once the level has been running, and what follows from it.
#pragma once

#include "tools/analysis/hearing.h"

#include <functional>

namespace ww {

/// How far into a level the previews go.
constexpr int kPreviewTics = 10 * 60 * kTicsPerSecond;

/// Runs a level on with no player to disturb it, to the last frame of a PatrolTimeline at or before `tics`.
[[nodiscard]] GameState levelAfter(const Definitions& definitions, GameState level, int tics);

/// The same for any number of moments. It keeps what it has played, so that going back is quick too.
class LevelClock {
public:
    /// `level` is as startLevel left it. The definitions must outlive this.
    LevelClock(const Definitions& definitions, GameState level)
        : m_definitions(definitions), m_kept{std::move(level)} {}

    [[nodiscard]] GameState at(int tics);

private:
    const Definitions& m_definitions;
    std::vector<GameState> m_kept;
};

/// From `begin` up to, not including, `end`.
struct TicSpan {
    int begin = 0;
    int end = 0;

    bool operator==(const TicSpan&) const = default;
};

/// For each of the survey's enemies, the times up to `tics` at which a shot from `source` would wake it by its sound.
/// Gives nothing once `isStale` returns true.
[[nodiscard]] std::optional<std::vector<std::vector<TicSpan>>> whenShotIsHeard(
    const Definitions& definitions, const Survey& survey, const Shot& shot, int tics,
    const std::function<bool()>& isStale = {});

/// Such as "always", "never" or "0:04-0:09, 0:31-0:36 and 17 more, 18% of the time".
[[nodiscard]] std::string describeSpans(const std::vector<TicSpan>& spans, int tics);

/// For each tile, how one of the survey's enemies would notice a player who fired there at the moment of `level`.
[[nodiscard]] Grid<Alarm> whereShotWakes(const Definitions& definitions, const Survey& survey, GameState level,
                                         std::size_t enemy, const std::set<TilePos>& openDoors);

/// One enemy's way to the player after a shot. Times are from the shot.
struct Chase {
    std::size_t enemy = 0;  ///< In the survey's list.
    int wokeAtTics = 0;
    std::optional<int> arrivalTics;  ///< When it first has the player in its line of fire.
    std::vector<Point> path;         ///< From the shot until it arrives, a point each kChasePointTics.
};

constexpr int kChasePointTics = 8;
constexpr int kChaseTics = 60 * kTicsPerSecond;

/// Plays on from `level` for kChaseTics, with a player who fires once and then stands still and cannot be hurt. Lists
/// those who wake, the first to arrive first. The shot must be one that hearShotIn accepts.
[[nodiscard]] std::vector<Chase> playShotOut(const Definitions& definitions, const Survey& survey, GameState level,
                                             const Shot& shot);

/// Such as "has the player in its line of fire after 4.2 s".
[[nodiscard]] std::string describe(const Chase& chase);

}  // namespace ww
