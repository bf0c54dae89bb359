// What the files that call Windows share.
#pragma once

#include "formats/base/disk.h"

#include <windows.h>

#include <memory>

namespace ww {

using Win32Handle = std::unique_ptr<void, decltype(&CloseHandle)>;

/// The last error, in the words that other systems use where there are such.
[[nodiscard]] std::error_code lastWin32Error();

/// Opens a file or folder that exists, and hinders no other program. Null if it cannot.
[[nodiscard]] Win32Handle openHandle(const Path& path, DWORD access, DWORD flags = 0);

}  // namespace ww
