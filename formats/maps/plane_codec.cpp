#include "formats/maps/plane_codec.h"

#include "formats/codec/rlew.h"

#include <fmt/format.h>

namespace ww {
namespace {

Result<std::size_t> readPlaneLength(ByteReader& in, const MapVariant& variant) {
    const auto bytes = in.bytes(lengthBytes(variant));
    if (!bytes)
        return in.errorAt(in.offset(), "the plane is too short to hold its own length");
    return numberAt(*bytes, 0, bytes->size());
}

Result<Words> decodeRlewBlock(ByteReader in, std::size_t cellCount, const MapVariant& variant) {
    const auto start = in.offset();
    WW_TRY(const std::size_t announced, readPlaneLength(in, variant));
    // The games ignore this length. It only matters if there really are more cells, which saving would drop.
    if (announced / 2 > cellCount && announced <= 0xFFFF && expandRlew(in, variant.runTag, announced / 2))
        return in.errorAt(start, fmt::format("the plane has {} cells, but its map has {}", announced / 2, cellCount));
    return expandRlew(std::move(in), variant.runTag, cellCount);
}

}  // namespace

std::string planeName(int plane) {
    return plane == 0 ? "walls" : plane == 1 ? "objects" : fmt::format("plane {}", plane);
}

Result<Words> decodePlane(ByteView stored, std::size_t cellCount, const MapVariant& variant, const PlanePlace& place) {
    ByteReader in(fmt::format("{} ({})", place.name, place.what), stored, place.offset);
    if (!variant.carmack)
        return decodeRlewBlock(std::move(in), cellCount, variant);

    WW_TRY(const std::size_t blockBytes, readPlaneLength(in, variant));
    // At worst every cell is a run of its own. The allowance is for editors that leave slack after the last one.
    constexpr std::size_t kSlackBytes = 1024;
    if (blockBytes > cellCount * 6 + kSlackBytes)
        return in.errorAt(place.offset, fmt::format("{} bytes are too many for {} cells", blockBytes, cellCount));
    WW_TRY(const Bytes block, expandCarmack(std::move(in), blockBytes / 2));
    return decodeRlewBlock({fmt::format("{} ({}, unpacked)", place.name, place.what), block}, cellCount, variant);
}

Result<Bytes> encodePlane(const Words& cells, const MapVariant& variant, CarmackParse parse) {
    const std::size_t lengthSize = lengthBytes(variant);
    const std::size_t mostBytes = lengthSize == 2 ? 0xFFFF : 0xFFFFFFFF;
    if (cells.size() * 2 > mostBytes)
        return fail(fmt::format("has {} cells, and this kind of file holds {}", cells.size(), mostBytes / 2));

    Words block{static_cast<std::uint16_t>(cells.size() * 2)};
    if (lengthSize == 4)
        block.push_back(static_cast<std::uint16_t>(cells.size() * 2 >> 16));
    const Words runs = compressRlew(cells, variant.runTag);
    block.insert(block.end(), runs.begin(), runs.end());

    Bytes stored;
    if (variant.carmack) {
        appendNumber(stored, block.size() * 2, lengthSize);
        appendBytes(stored, compressCarmack(block, parse));
    } else {
        for (const std::uint16_t word : block)
            appendNumber(stored, word, 2);
    }
    if (const auto size = std::max(stored.size(), block.size() * 2); size > mostBytes)
        return fail(fmt::format("packs to {} bytes, and this kind of file holds {}", size, mostBytes));
    return stored;
}

}  // namespace ww
