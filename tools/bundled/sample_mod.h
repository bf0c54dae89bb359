#pragma once

#include "tools/project/project.h"

namespace ww {

/// A new, unsaved mod over the starter game: one level with an enemy, a weapon and teleporters of its own.
[[nodiscard]] Project sampleMod();

}  // namespace ww
