#pragma once

#include "formats/base/read_report.h"
#include "formats/maps/map_set.h"

namespace ww {

/// Reads MAPHEAD with GAMEMAPS, or with MAPTEMP if `carmack` is false; should the planes say otherwise, they win.
/// Maps that cannot be read are salvaged or left out, and reported as damage. Fails if no map is left.
[[nodiscard]] Result<MapSet> readMapSet(const NamedBlob& head, const NamedBlob& maps, bool carmack, ReadReport& report);

struct MapFiles {
    Bytes head;
    Bytes maps;
};

/// Planes that have not changed keep their bytes, unless `recompress` asks for the smallest file, which also drops
/// what other editors left around the maps. Refuses what the variant cannot hold.
[[nodiscard]] Result<MapFiles> writeMapSet(const MapSet& set, bool recompress = false);

/// Whether a map can be saved in a variant. Encodes it to find out.
[[nodiscard]] Result<> checkMapFits(const Map& map, const MapVariant& variant);

}  // namespace ww
