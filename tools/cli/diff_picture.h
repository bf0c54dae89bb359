#pragma once

#include "tools/exchange/difference.h"
#include "tools/project/project.h"

namespace ww::cli {

/// Draws each changed map before and after with its changed tiles outlined, and then each changed piece of art.
/// What does not fit in one picture is counted on standard error.
[[nodiscard]] Result<> drawDifference(const Project& before, const Project& after, const Difference& difference,
                                      const Path& path);

}  // namespace ww::cli
