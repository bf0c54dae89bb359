#pragma once

#include <functional>

namespace ww::test {

/// How many times `work` calls new or delete on this thread.
[[nodiscard]] int heapCallsDuring(const std::function<void()>& work);

}  // namespace ww::test
