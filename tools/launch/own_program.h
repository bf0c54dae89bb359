// A mod's own Windows program, which is usually a changed Wolf4SDL.
#pragma once

#include "tools/project/project.h"

namespace ww {

/// False for a DOS program, and for anything else.
[[nodiscard]] bool isWindowsProgram(const Path& file);

/// Copies what lies beside a mod's data and in its folders, such as its program, DLLs and music, to `folder`.
/// Links, hidden folders and names that are taken there stay behind.
[[nodiscard]] Result<> copyAllButData(const Project& project, const Path& folder);

}  // namespace ww
