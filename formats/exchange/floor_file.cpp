#include "formats/exchange/floor_file.h"

#include "formats/base/byte_io.h"

#include <fmt/format.h>

namespace ww {
namespace {

constexpr int kFloorSide = 64;

/// Unlike every other format, this one goes column by column.
std::size_t floorCellOffset(Plane plane, TilePos pos) {
    return sizeof(Code) * ((static_cast<std::size_t>(plane) * kFloorSide + pos.x) * kFloorSide + pos.y);
}

}  // namespace

Result<Level> decodeFloorFile(const NamedBlob& file) {
    if (file.bytes.size() != kFloorFileBytes)
        return fail(file.name,
                    fmt::format("has {} bytes, and a MapEdit floor has {}", file.bytes.size(), kFloorFileBytes));
    Map map = Map::blank("", kFloorSide, kFloorSide, 2);
    for (const Plane plane : {Plane::Walls, Plane::Objects}) {
        for (const TilePos pos : map.tiles())
            map.set(plane, pos, wordAt(file.bytes.view(), floorCellOffset(plane, pos)));
    }
    return Level{.map = std::move(map), .isNamed = false};
}

Result<Bytes> encodeFloorFile(const Map& map) {
    if (map.width() != kFloorSide || map.height() != kFloorSide)
        return fail(fmt::format("a MapEdit floor is 64x64, and this map is {}x{}", map.width(), map.height()));
    Bytes out(kFloorFileBytes);
    for (const Plane plane : {Plane::Walls, Plane::Objects}) {
        for (const TilePos pos : map.tiles()) {
            out[floorCellOffset(plane, pos)] = static_cast<std::uint8_t>(map.at(plane, pos));
            out[floorCellOffset(plane, pos) + 1] = static_cast<std::uint8_t>(map.at(plane, pos) >> 8);
        }
    }
    return out;
}

}  // namespace ww
