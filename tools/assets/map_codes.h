// How the pages of VSWAP and the codes of a map belong together.
#pragma once

#include "tools/assets/shelf.h"
#include "tools/edit/brush.h"

namespace ww {

/// What puts a wall page or a sprite in a map, if any code shows it.
[[nodiscard]] std::optional<Brush> brushShowing(const Project& project, AssetPlace place);

/// The count of wall pages if there are too few to hold the doors.
[[nodiscard]] int firstDoorPage(const GameSet& set);

/// Names the code of a wall page after a file, unless the mod has named it.
[[nodiscard]] Result<> nameWall(Project& project, int page, const Path& file);

}  // namespace ww
