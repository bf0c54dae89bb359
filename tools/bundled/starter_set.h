#pragma once

#include "tools/project/project.h"

namespace ww {

/// Our own complete game, which is built into the programs. Its art and sound fill in for what another set lacks,
/// for showing and playing only. It is decoded on first use.
[[nodiscard]] const GameSet& starterSet();

/// A new, unsaved mod: the starter set, with the names of its own walls and objects.
[[nodiscard]] Project starterProject();

}  // namespace ww
