#pragma once

#include "formats/base/files.h"

#include <memory>

// The few things that standard C++ cannot ask of the system. Every system-specific call is in system.cpp.
namespace ww {

/// Creates a new file, and returns once its bytes are on the disk.
[[nodiscard]] std::error_code writeAndSync(const Path& file, ByteView bytes);

/// Returns once the names in a folder are on the disk.
[[nodiscard]] std::error_code syncFolder(const Path& folder);

[[nodiscard]] bool isWritable(const Path& path);

/// Waits until no other process or thread holds a folder, then holds it until the result is destroyed or the process
/// ends. Leaves nothing on the disk. Holds nothing where the system cannot lock.
[[nodiscard]] std::shared_ptr<void> lockFolder(const Path& folder);

/// A text value of Windows' registry, under the user's keys or else the machine's. Empty on other systems.
[[nodiscard]] Path registryPath(const std::wstring& key, const std::wstring& value);

}  // namespace ww
