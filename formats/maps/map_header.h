#pragma once

#include "formats/base/result.h"
#include "formats/maps/map_set.h"

namespace ww {

/// The record in GAMEMAPS that says where one map's planes are.
struct MapHeader {
    struct Extent {
        std::size_t offset = 0;
        std::size_t length = 0;
    };

    std::vector<Extent> planes;
    int width = 0;
    int height = 0;
    Blob nameField;

    [[nodiscard]] std::size_t cellCount() const { return static_cast<std::size_t>(width) * height; }
    /// ChaosEdit stores no third plane, and repeats the second's offset in its place.
    [[nodiscard]] bool sharesObjectPlane(int plane) const {
        return plane >= 2 && planes[plane].offset == planes[1].offset && planes[1].length != 0;
    }
    /// If not, the plane is all zeros.
    [[nodiscard]] bool storesPlane(int plane) const;
};

[[nodiscard]] std::size_t mapHeaderBytes(const MapVariant& variant);

/// The record at `offset`, which must lie inside the file. Nothing in it is checked.
[[nodiscard]] MapHeader parseMapHeader(const Blob& file, std::size_t offset, const MapVariant& variant);
/// Fails unless the record lies inside the file, has a size within the limits and has its first two planes there too.
[[nodiscard]] Result<MapHeader> readMapHeader(const NamedBlob& file, std::size_t offset, const MapVariant& variant,
                                              int slot);
void appendMapHeader(Bytes& out, const MapHeader& header, const MapVariant& variant);

/// The text before the first NUL, as UTF-8.
[[nodiscard]] std::string decodeMapName(ByteView field);
/// Windows-1252, as other editors have it. A name in another script is kept as UTF-8, which decodeMapName also reads.
[[nodiscard]] std::string mapNameBytes(const std::string& name);
/// Refuses a name that does not fit.
[[nodiscard]] Result<Blob> encodeMapName(const std::string& name, const MapVariant& variant);

}  // namespace ww
