#pragma once

#include "engine/replay/recording.h"
#include "tools/playtest/players.h"

#include <functional>

namespace ww {

constexpr int kMostPlaytestRuns = 10'000;

struct PlaytestOptions {
    int slot = 0;
    int skill = kHardestSkill;
    Quirks quirks;
    PlayerKind player = PlayerKind::Regular;
    PlayStyle style = PlayStyle::Rush;
    int runs = 100;
    int seed = 1;
    bool keepsRecordings = false;
    /// Polled from every core, and the runs that are left are dropped once it returns true. May be empty.
    std::function<bool()> cancelled;
    /// Called after each run, one call at a time. May be empty.
    std::function<void()> onRun;
};

enum class Ending : std::uint8_t { Won, Died, Stuck };
constexpr std::array<std::string_view, 3> kEndingNames{"won", "died", "stuck"};

/// Rounds are of all kinds together.
struct Vitals {
    std::int16_t health = 0;
    std::int16_t rounds = 0;

    bool operator==(const Vitals&) const = default;
};

/// An enemy, by where the map places it. It answers for its projectiles and its later forms.
struct Culprit {
    TilePos origin;
    ActorKind kind = ActorKind::Body;
    int kills = 0;
    std::int64_t damage = 0;

    bool operator==(const Culprit&) const = default;
};

struct PlaytestRun {
    Ending ending = Ending::Stuck;
    int tics = 0;
    TilePos lastTile;
    std::optional<ActorKind> killer;
    Counts counts;
    int damage = 0;
    bool ranDry = false;               ///< At some time he had nothing to shoot with.
    std::vector<Vitals> vitals;        ///< One for each second, and one for the end.
    Recording recording;               ///< Has its frames only if they are kept.
    std::optional<LevelOptions> next;  ///< How a winner's next level starts, if there is one.

    bool operator==(const PlaytestRun&) const = default;
};

/// A pickup that the map places.
struct PickupUse {
    TilePos tile;
    Code code = 0;
    int seen = 0;  ///< In so many runs.
    int taken = 0;

    bool operator==(const PickupUse&) const = default;
};

/// What many runs of one level came to. The grids are sums over all of them.
struct PlaytestReport {
    int slot = 0;
    Counts totals;
    std::vector<PlaytestRun> runs;
    Grid<std::int64_t> deaths;
    Grid<std::int64_t> damage;
    Grid<std::int64_t> tics;
    Grid<std::int64_t> dryTics;     ///< Spent with nothing to shoot with.
    std::vector<Culprit> culprits;  ///< The deadliest first.
    std::vector<PickupUse> pickups;

    bool operator==(const PlaytestReport&) const = default;
};

/// Fails, naming the level, if the map has no player start.
[[nodiscard]] Result<> requireStart(const Definitions& definitions, const Map& map, int slot);

/// Has simulated players play a level, on every core. The same map and options always give the same report.
/// Those who won the same run of `previous` carry their equipment on, and all others have a new game's.
[[nodiscard]] PlaytestReport playtestLevel(const Definitions& definitions, const Map& map,
                                           const PlaytestOptions& options, const PlaytestReport* previous = nullptr);

/// Null for an empty slot.
using MapFinder = std::function<const Map*(int slot)>;

/// The slots that ordinary exits lead through, from `first` to the end of its episode.
[[nodiscard]] std::vector<int> episodeFrom(const Definitions& definitions, const MapFinder& findMap, int first);
/// The longest such way that passes through a slot.
[[nodiscard]] std::vector<int> episodeAround(const Definitions& definitions, const MapFinder& findMap, int slot);

}  // namespace ww
