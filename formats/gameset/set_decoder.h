#pragma once

#include "formats/gameset/data_files.h"
#include "formats/gameset/game_set.h"

namespace ww {

/// Decodes each family of which `own` has a file. Files that a family lacks are taken from `base`.
/// A family that cannot be read is left out and reported as damage. The release is left to identifyRelease.
[[nodiscard]] GameSet decodeDataFiles(const DataFiles& own, const DataFiles& base = {});

/// The files that the game would see with `own` copied over `base`.
[[nodiscard]] DataFiles layeredFiles(const DataFiles& own, const DataFiles& base);

/// Fails with the first damage.
[[nodiscard]] Result<> checkIntact(const GameSet& set);

}  // namespace ww
