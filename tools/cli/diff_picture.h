#pragma once

#include "tools/content/difference.h"
#include "tools/project/project.h"

namespace ww::cli {

/// As a PNG, each changed map before and after with its changed tiles outlined, and then each changed piece of art.
/// What does not fit in one picture is counted on standard error.
[[nodiscard]] Result<Bytes> drawDifference(const Project& before, const Project& after, const Difference& difference);

}  // namespace ww::cli
