#pragma once

#include "tools/analysis/survey.h"
#include "tools/edit/shapes.h"

namespace ww {

/// A route with everyone who walks it. It is worked out from the map, which stores nothing but enemies and arrows.
struct WholePatrol {
    PatrolRoute route;         ///< Of the first walker.
    TileList walkers;          ///< Where they start.
    TileSelection turnPoints;  ///< With those that lead a walker onto the loop.
    TileSelection tiles;       ///< All that are walked.

    /// One lap of the loop or, of a route that stops, all of it.
    [[nodiscard]] std::span<const RouteStep> lap() const;
    /// Where the lap turns, in order. For a route that stops, its two ends as well.
    [[nodiscard]] TileList corners() const;
    /// Its walkers and turn points.
    [[nodiscard]] TileSelection objects() const;
};

/// The patrol that starts on a tile, or else one that passes it.
[[nodiscard]] std::optional<WholePatrol> findPatrol(const std::vector<PatrolRoute>& routes, TilePos tile);

/// By chance, about one patroller in twenty starts with a timer that never runs out, and glides without the pauses of
/// his stride. This gives the level with none who does.
[[nodiscard]] GameState withSteadyWalkers(GameState level);

/// How long the first walker takes for a lap, as the game plays it. Empty if it never gets round.
[[nodiscard]] std::optional<int> lapTics(const Definitions& definitions, GameState level, const WholePatrol& patrol);

/// Such as "2 walkers on a loop of 24 tiles, 49 s a lap".
[[nodiscard]] std::string describePatrol(const Definitions& definitions, const Survey& survey,
                                         const WholePatrol& patrol);

}  // namespace ww
