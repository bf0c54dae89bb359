#pragma once

#include "tools/starter/artwork.h"

namespace ww::starter {

/// Adds the pictures in a folder, which are named as the editor exports them, such as "wall-036.png".
[[nodiscard]] Result<> addDrawnFiles(Artwork& artwork, const Path& folder, const Palette& palette);

}  // namespace ww::starter
