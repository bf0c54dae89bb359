#pragma once

#include "tools/ecwolf/publishing.h"
#include "tools/project/project.h"

namespace ww {

/// The game that ECWolf is to load the mod over: its deepest base. Null if it has none.
[[nodiscard]] const Project* rootGameOf(const Project& project);

/// Any mod as the lumps of a PK3.
[[nodiscard]] Result<PublishedMod> publishForEcWolf(const Project& project, bool asUwmf = false);

}  // namespace ww
