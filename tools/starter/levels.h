#pragma once

#include "engine/rules/definitions.h"
#include "formats/base/files.h"
#include "formats/graphics/demo.h"
#include "formats/maps/map_set.h"

namespace ww::starter {

/// Runs a folder of level scripts, whose language docs/starter-set.md describes.
[[nodiscard]] Result<MapSet> buildLevels(const Path& folder, const Definitions& definitions);

/// The solver's attempt at a level as an ordinary mortal, for as long as it lasts. Each number plays differently.
[[nodiscard]] Result<Demo> recordAttempt(const Definitions& definitions, const Map& map, int slot, unsigned number);

}  // namespace ww::starter
