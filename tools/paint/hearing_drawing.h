#pragma once

#include "tools/analysis/hearing.h"
#include "tools/paint/legend.h"

#include <limits>

namespace ww {

/// Darkens what does not hear a shot, and marks each door and each enemy. `spread` is how far the sound has got, in
/// doors: an area that lies n doors away lights up as it goes from n - 1 to n.
void paintHearing(const MapCanvas& canvas, const Survey& survey, const Hearing& hearing,
                  double spread = std::numeric_limits<double>::infinity());

/// Marks every door as open or shut.
void paintDoorStates(const MapCanvas& canvas, const AreaMap& areas, const std::set<TilePos>& openDoors);

[[nodiscard]] Sign signOf(Reaction reaction);
[[nodiscard]] Legend hearingLegend();

}  // namespace ww
