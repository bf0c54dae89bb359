#pragma once

#include "engine/rules/definitions.h"

#include <initializer_list>
#include <string_view>

namespace ww::test {

[[nodiscard]] const Definitions& wolfenstein();
/// The same under a definitions file. A mistake in it throws.
[[nodiscard]] Definitions wolfensteinWith(std::string_view json);

/// A map from rows of characters, padded with wall to at least `leastSize` each way.
///
///     #  wall            0-9  floor of that area     .  area 1         (space)  code 0
///     |  door, walked through east-west              -  door, north-south       !  gold door, east-west
///     P  pushwall        X  elevator switch          a  ambush tile    A  guard on one, facing west
///
/// These stand on the floor of the tile to their west, or else of the one to their north, or else on area 1:
///
///     @  start, facing east     G  standing guard, facing west     B  Hans     o  barrel     $  treasure
///     g  patrolling guard, heading east       d  dog, heading east
///     > ^ < v  turn points      e q z c  turn points to the north-east, north-west, south-west and south-east
[[nodiscard]] Map sketch(std::initializer_list<std::string_view> rows, int leastSize = 0);

/// The other way round, for comparing a map with what it should be. Every wall is '#', every floor has the last digit
/// of its area, and an object that a sketch has no symbol for is '?'. Rows end with a line feed.
[[nodiscard]] std::string sketchOf(const Map& map);

}  // namespace ww::test
