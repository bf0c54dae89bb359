#pragma once

#include "tools/project/project.h"

namespace ww {

/// One small level, with no art.
[[nodiscard]] Project sampleProject();

}  // namespace ww
