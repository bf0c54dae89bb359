#pragma once

#include <cstddef>
#include <functional>

namespace ww {

/// Calls `work` with each index below `count`, on every core, and returns when all are done.
void forEachOnAllCores(std::size_t count, const std::function<void(std::size_t)>& work);

}  // namespace ww
