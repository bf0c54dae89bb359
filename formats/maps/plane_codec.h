#pragma once

#include "formats/codec/carmack.h"
#include "formats/maps/map_set.h"

namespace ww {

/// The size of each length in a map's header and in front of its planes.
[[nodiscard]] inline std::size_t lengthBytes(const MapVariant& variant) {
    return variant.layout == MapLayout::WdcLengths ? 4 : 2;
}

/// Where stored bytes lie, for messages.
struct PlanePlace {
    std::string name;  ///< Such as "GAMEMAPS.WL1".
    std::string what;  ///< Such as "map 3 walls".
    std::size_t offset = 0;
};

/// "walls", "objects", "plane 2".
[[nodiscard]] std::string planeName(int plane);

[[nodiscard]] Result<Words> decodePlane(ByteView stored, std::size_t cellCount, const MapVariant& variant,
                                        const PlanePlace& place = {});

/// Fails if one of its lengths does not fit the variant.
[[nodiscard]] Result<Bytes> encodePlane(const Words& cells, const MapVariant& variant, CarmackParse parse);

}  // namespace ww
