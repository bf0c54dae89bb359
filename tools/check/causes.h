#pragma once

#include "tools/check/rule.h"

namespace ww {

/// Makes one finding of those of a rule that have one cause, with the fixes that they all offer. They must be in
/// reading order.
[[nodiscard]] std::vector<Finding> joinedByCause(std::vector<Finding> findings, const Rule& rule);

}  // namespace ww
