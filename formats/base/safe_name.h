#pragma once

#include <string_view>

namespace ww {

/// Whether a name from an archive, manifest or journal, joined to a folder, stays inside it on every system.
/// Its parts are separated by '/'. Refuses empty, "." and ".." parts, backslashes, drives and Windows' device names.
[[nodiscard]] bool isSafeRelativePath(std::string_view name);

/// Like isSafeRelativePath, for a name of one part.
[[nodiscard]] bool isSafeFileName(std::string_view name);

}  // namespace ww
