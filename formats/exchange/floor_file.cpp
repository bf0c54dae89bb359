#include "formats/exchange/floor_file.h"

#include "formats/base/byte_io.h"
#include "formats/maps/map_header.h"

#include <fmt/format.h>
#include <utility>

namespace ww {
namespace {

constexpr int kFloorSide = 64;

/// Unlike every other format, this one goes column by column.
std::size_t floorCellOffset(Plane plane, TilePos pos) {
    return sizeof(Code) * ((static_cast<std::size_t>(plane) * kFloorSide + pos.x) * kFloorSide + pos.y);
}

}  // namespace

Result<Level> decodeFloorFile(const NamedBlob& file) {
    if (file.bytes.size() != kFloorFileBytes && file.bytes.size() != kFloEditFileBytes)
        return fail(file.name, fmt::format("has {} bytes, and a MapEdit floor has {}, a FloEdit level {}",
                                           file.bytes.size(), kFloorFileBytes, kFloEditFileBytes));
    Map map = Map::blank("", kFloorSide, kFloorSide, 2);
    for (const Plane plane : {Plane::Walls, Plane::Objects}) {
        for (const TilePos pos : map.tiles())
            map.set(plane, pos, wordAt(file.bytes.view().last(kFloorFileBytes), floorCellOffset(plane, pos)));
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

Result<Level> decodeChaosEditLevel(const NamedBlob& file) {
    constexpr std::size_t kHeaderBytes = 34;
    constexpr std::size_t kNameAt = 18;
    const ByteView bytes = file.bytes.view();
    if (bytes.size() < kHeaderBytes)
        return failAtOffset(file.name, bytes.size(), "the file ends inside its header");
    const auto bigEndianAt = [&](std::size_t at) { return bytes[at] << 8 | bytes[at + 1]; };
    const int width = bigEndianAt(12);
    const int height = bigEndianAt(14);
    const std::size_t planeBytes = sizeof(Code) * width * height;
    const std::size_t dataBytes = bytes.size() - kHeaderBytes;
    if (planeBytes == 0 || dataBytes % planeBytes != 0 || dataBytes < 2 * planeBytes)
        return failAtOffset(file.name, 12,
                            fmt::format("its {} bytes are not two or more planes of {}x{}", dataBytes, width, height));
    const auto planeCount = static_cast<int>(dataBytes / planeBytes);
    if (const auto allowed = MapAllowance().take(width, height, planeCount); !allowed)
        return failAtOffset(file.name, 12, allowed.error().cause);

    const ByteView name = bytes.subspan(kNameAt, std::min<std::size_t>(bigEndianAt(16), kHeaderBytes - kNameAt));
    Map map = Map::blank(decodeMapName(name), width, height, planeCount);
    std::size_t at = kHeaderBytes;
    for (Grid<Code>& plane : map.planes) {
        for (Code& code : plane.cells())
            code = wordAt(bytes, std::exchange(at, at + sizeof(Code)));
    }
    return Level{.map = std::move(map), .isNamed = !name.empty()};
}

}  // namespace ww
