#pragma once

#include "formats/base/blob.h"
#include "formats/base/image.h"
#include "formats/base/result.h"

namespace ww {

/// Reads a JASC palette, as WDC and paint programs write it, or 768 bare bytes of six or eight bits each.
[[nodiscard]] Result<Palette> decodePaletteFile(const NamedBlob& file);

}  // namespace ww
