#pragma once

#include "formats/gameset/game_set.h"
#include "formats/gameset/set_files.h"

namespace ww {

/// Decodes each family of which `own` has a file. Files that a family lacks are taken from `base`.
/// A family that cannot be read is left out and reported as damage. The release is left to identifyRelease.
[[nodiscard]] GameSet decodeSetFiles(const SetFiles& own, const SetFiles& base = {});

/// The files that the game would see with `own` copied over `base`.
[[nodiscard]] SetFiles layeredFiles(const SetFiles& own, const SetFiles& base);

/// Fails with the first damage.
[[nodiscard]] Result<> checkIntact(const GameSet& set);

}  // namespace ww
