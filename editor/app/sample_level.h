#pragma once

#include "tools/project/project.h"

namespace ww {

/// What the editor opens when it is given no set: one small level, with no art.
[[nodiscard]] Project sampleProject();

}  // namespace ww
