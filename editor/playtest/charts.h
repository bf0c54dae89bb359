// What the panel's plots show.
#pragma once

#include "editor/playtest/playtests.h"
#include "editor/playtest/plot.h"

namespace ww {

[[nodiscard]] Plot::Chart healthChart(const MapTests& tests);
[[nodiscard]] Plot::Chart ammunitionChart(const MapTests& tests);

/// The share of players who die on each level.
[[nodiscard]] Plot::Chart difficultyChart(const std::vector<MapTests>& episode);
/// What they have as each level begins.
[[nodiscard]] Plot::Chart equipmentChart(const std::vector<MapTests>& episode);

}  // namespace ww
