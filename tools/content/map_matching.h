#pragma once

#include "formats/maps/map_set.h"

#include <map>

namespace ww {

/// How much of what is drawn on either map is the same on both, from 0 to 1. Plain rock and floor do not count.
[[nodiscard]] double likenessOf(const Map& a, const Map& b);

/// Whether nothing shows that the one was made from the other.
[[nodiscard]] bool isAnotherMap(const Map& was, const Map& is);

/// Says from their content where the maps of `before` are in `after`, though they be moved, edited and renamed.
/// A map that is gone has no entry.
[[nodiscard]] std::map<int, int> matchMaps(const MapSet& before, const MapSet& after);

}  // namespace ww
