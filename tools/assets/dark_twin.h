// A wall's second page, which its east and west faces show.
#pragma once

#include "tools/content/assets.h"
#include "tools/pixels/matching.h"

namespace ww {

[[nodiscard]] Asset darkened(const Asset& wall, const Palette& palette, const ColourSet& reserved = {});

/// Whether a twin is the same picture in another light, and not one of its own, as an elevator's is.
[[nodiscard]] bool isShadeOf(const Asset& twin, const Asset& wall, const Palette& palette);

/// The twin once its wall has changed. Only the pixels that changed follow, shaded as the rest of the twin is.
[[nodiscard]] Asset twinAfterEdit(const Asset& twin, const Asset& before, const Asset& after, const Palette& palette);

}  // namespace ww
