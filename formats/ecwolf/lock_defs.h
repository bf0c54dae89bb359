#pragma once

#include "formats/ecwolf/script_files.h"

namespace ww {

/// The classes of which the player must have one from each list.
using Lock = std::vector<std::vector<std::string>>;

/// ECWolf's own locks, and the mod's over them, by number.
[[nodiscard]] std::map<int, Lock> readLockDefs(ScriptFiles& files);

}  // namespace ww
