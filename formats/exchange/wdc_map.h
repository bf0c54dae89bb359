#pragma once

#include "formats/base/blob.h"
#include "formats/exchange/level.h"

namespace ww {

/// Reads WDC's map export, versions 2.0 to 3.1.
[[nodiscard]] Result<std::vector<Level>> decodeWdcMaps(const NamedBlob& file);

/// Reads one level whatever the file's count says, as ECWolf does with a PLANES lump.
[[nodiscard]] Result<Level> decodeFirstWdcMap(const NamedBlob& file, MapAllowance& allowance);

/// Version 3.1. Each map gets `planeCount` planes: those that it lacks are zeros, and any further ones are left out.
[[nodiscard]] Bytes encodeWdcMaps(std::span<const Level> levels, int planeCount);

}  // namespace ww
