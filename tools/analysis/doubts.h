#pragma once

#include "tools/analysis/reachability.h"
#include "tools/analysis/survey.h"

// What keeps a search that found no way from being a proof that there is none.
namespace ww {

/// A tile with a code that a mod's own executable may take for a door, a key or an exit.
[[nodiscard]] std::optional<TilePos> findUnfamiliarCode(const Definitions& definitions, const Map& map, int skill);
/// Such as "object 400 at 3,1".
[[nodiscard]] std::string describeUnfamiliarCode(const Definitions& definitions, const Map& map, TilePos tile);

/// For Terrain::doubt. Such as "the action A_Summon of Wizard at 3,1".
[[nodiscard]] std::string describeDoubt(const Definitions& definitions, const Map& map, TilePos tile);

/// Enemies open locked doors, and mappers use that: by a patrol's route, or by one that can be woken from this side.
/// Makes what lies beyond such doors undecided in `reach`, and gives the first that matters, if any does.
std::optional<TilePos> allowForEnemies(Reach& reach, Terrain terrain, const Survey& survey,
                                       const ReachOptions& options);

}  // namespace ww
