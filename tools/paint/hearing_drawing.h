#pragma once

#include "tools/analysis/sound_over_time.h"
#include "tools/paint/legend.h"

#include <limits>

namespace ww {

/// Darkens what does not hear a shot, and marks each door and each enemy. `spread` is how far the sound has got, in
/// doors: an area that lies n doors away lights up as it goes from n - 1 to n.
void paintHearing(const MapCanvas& canvas, const Survey& survey, const Hearing& hearing,
                  double spread = std::numeric_limits<double>::infinity());

/// Marks every door as open or shut.
void paintDoorStates(const MapCanvas& canvas, const AreaMap& areas, const std::set<TilePos>& openDoors);

/// Lights the tiles from which a shot wakes the enemy on `enemy`.
void paintWakingPlaces(const MapCanvas& canvas, const Grid<Alarm>& alarms, TilePos enemy);
[[nodiscard]] Legend wakingLegend();

/// Shows how far each woken enemy has come `tics` after the shot, and at its post the time that it took to arrive.
void paintChases(const MapCanvas& canvas, const std::vector<Chase>& chases, int tics);

[[nodiscard]] Sign signOf(Reaction reaction);
[[nodiscard]] Legend hearingLegend();

}  // namespace ww
