// How the system changes the disk. formats/base/disk.h has the questions.
#pragma once

#include "formats/base/files.h"

#include <memory>

namespace ww {

/// Creates a new file, and returns once its bytes are on the disk.
[[nodiscard]] std::error_code writeAndSync(const Path& file, ByteView bytes);
/// Returns once the names in a folder are on the disk.
[[nodiscard]] std::error_code syncFolder(const Path& folder);

/// With its parents. It may exist.
[[nodiscard]] std::error_code makeFolders(const Path& folder);
[[nodiscard]] std::error_code makeHardLink(const Path& file, const Path& name);
/// Replaces any file at `to` in one step, and keeps that file's permissions.
[[nodiscard]] std::error_code moveFile(const Path& from, const Path& to);
/// A file, a link, or a folder and all in it. It need not exist.
[[nodiscard]] std::error_code removeAll(const Path& path);
/// Lets nobody read a copy who may not read the original.
void keepAsPrivate(const Path& original, const Path& copy);

[[nodiscard]] bool isWritable(const Path& path);
/// Whether another program has a file open in a way that forbids replacing it, as happens on Windows. Waits two
/// seconds for it to let go, as virus scanners and backup programs soon do.
[[nodiscard]] bool isHeldOpen(const Path& file);

/// Waits until no other process or thread holds a folder, then holds it until the result is destroyed or the process
/// ends. Leaves nothing on the disk. Holds nothing where the system cannot lock.
[[nodiscard]] std::shared_ptr<void> lockFolder(const Path& folder);

/// A text value of Windows' registry, under the user's keys or else the machine's. Empty on other systems.
[[nodiscard]] Path registryPath(const std::wstring& key, const std::wstring& value);

}  // namespace ww
