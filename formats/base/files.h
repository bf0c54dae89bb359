#pragma once

#include "formats/base/blob.h"
#include "formats/base/result.h"

#include <filesystem>

namespace ww {

using Path = std::filesystem::path;

/// No file that we read comes near this, so a larger one was chosen by mistake.
constexpr std::size_t kMaxFileBytes = std::size_t{128} << 20;

/// Paths cross our interfaces as UTF-8 with forward slashes, so one that a mod stores works on every system.
[[nodiscard]] std::string toUtf8(const Path& path);
[[nodiscard]] Path pathFromUtf8(std::string_view text);

/// What a folder holds, in order of name. Empty if it cannot be read.
[[nodiscard]] std::vector<Path> entriesOf(const Path& folder);

[[nodiscard]] Result<Bytes> readFile(const Path& path, std::size_t maxBytes = kMaxFileBytes);
[[nodiscard]] Result<NamedBlob> readNamedFile(const Path& path);

/// A safe relative name joined to a folder. Fails if a symbolic link would lead it outside.
[[nodiscard]] Result<Path> pathInside(const Path& folder, const std::string& name);
/// Whether two paths lead to one file or folder that exists.
[[nodiscard]] bool isSameFile(const Path& a, const Path& b);
/// Where a path leads once every link in it is followed, though nothing need be there. Absolute.
[[nodiscard]] Path realPath(const Path& path);

}  // namespace ww
