#pragma once

#include "formats/gameset/game_set.h"

namespace ww::starter {

/// Builds the starter set from its sources, in the layout of the last registered release.
[[nodiscard]] Result<GameSet> assembleSet(const Path& sources);

}  // namespace ww::starter
