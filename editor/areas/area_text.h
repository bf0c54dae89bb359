#pragma once

#include "tools/analysis/areas.h"

#include <QString>

namespace ww {

/// A few lines about an area, for a tooltip: its code and what it holds.
[[nodiscard]] QString describeArea(const Definitions& definitions, const AreaMap& found, int area);

}  // namespace ww
