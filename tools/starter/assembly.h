#pragma once

#include "formats/gameset/game_set.h"

namespace ww::starter {

struct BuiltSets {
    GameSet starter;  ///< In the layout of the last registered release.
    GameSet sample;   ///< Only the sample mod's maps and its further sprites.
};

[[nodiscard]] Result<BuiltSets> assembleSets(const Path& sources);

}  // namespace ww::starter
