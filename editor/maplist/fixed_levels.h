// Some engines have each level's properties in their executable.
#pragma once

#include "tools/project/target.h"

namespace ww {

/// The mod's target, or DOS if it names none that exists.
[[nodiscard]] Target targetOrDos(const Project& project);
[[nodiscard]] bool fixesLevels(const Target& target);
/// The mod's definitions, with the original's levels if its target fixes them. The levels keep their names.
[[nodiscard]] Definitions withLevelsOfTarget(const Project& project);

}  // namespace ww
