#pragma once

#include "formats/base/result.h"
#include "formats/maps/map_set.h"

namespace ww {

/// What MAPHEAD says.
struct MapHead {
    MapVariant variant;                ///< The fields that MAPHEAD alone decides.
    std::vector<std::size_t> offsets;  ///< By slot; 0 for an empty one.

    [[nodiscard]] int usedSlotCount() const;
};

/// How a GAMEMAPS of this layout usually starts.
[[nodiscard]] std::string_view signatureOf(MapLayout layout);

/// MAPHEAD does not name its own layout, so this takes the one under which most headers in `maps` make sense.
[[nodiscard]] Result<MapHead> readMapHead(const NamedBlob& head, const NamedBlob& maps);

/// How many slots lead to a header that makes sense.
[[nodiscard]] int countSoundHeaders(const MapHead& head, const NamedBlob& maps);

}  // namespace ww
