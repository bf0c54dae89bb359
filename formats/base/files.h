#pragma once

#include "formats/base/bytes.h"
#include "formats/base/result.h"

#include <filesystem>

namespace ww {

using Path = std::filesystem::path;

/// No file that we read comes near this, so a larger one was chosen by mistake.
constexpr std::size_t kMaxFileBytes = std::size_t{128} << 20;

/// Paths cross our interfaces as UTF-8, whatever the system's code page.
[[nodiscard]] std::string toUtf8(const Path& path);
[[nodiscard]] Path pathFromUtf8(std::string_view text);

/// What a folder holds, in order of name. Empty if it cannot be read.
[[nodiscard]] std::vector<Path> entriesOf(const Path& folder);

[[nodiscard]] Result<Bytes> readFile(const Path& path, std::size_t maxBytes = kMaxFileBytes);

/// Writes one file, leaving any old one in place on failure. A set is saved by a transaction instead.
[[nodiscard]] Result<> writeFile(const Path& path, ByteView bytes);

}  // namespace ww
