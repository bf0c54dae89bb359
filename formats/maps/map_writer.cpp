#include "formats/base/limits.h"
#include "formats/maps/map_codec.h"
#include "formats/maps/map_head.h"
#include "formats/maps/map_header.h"
#include "formats/maps/plane_codec.h"

#include <fmt/format.h>

#include <algorithm>

namespace ww {
namespace {

bool isAllZero(const Words& cells) {
    return std::ranges::all_of(cells, [](Code code) { return code == 0; });
}

Result<> checkMapShape(const Map& map, const MapVariant& variant) {
    if (map.planes.empty() || map.tiles().empty() || std::max(map.width(), map.height()) > kMaxMapSide)
        return fail(fmt::format("must be 1 to {} tiles wide and high", kMaxMapSide));
    for (int plane = 0; plane < map.planeCount(); ++plane) {
        if (map.planes[plane].tiles() != map.tiles())
            return fail("has planes of different sizes");
        if (plane >= variant.planeCount && !isAllZero(map.planes[plane].cells()))
            return fail(fmt::format("uses plane {}, and this set has only {} planes", plane, variant.planeCount));
    }
    return {};
}

/// Takes from `old` whatever still says the same.
Result<StoredMap> storeMap(const Map& map, const MapVariant& variant, const StoredMap& old, CarmackParse parse) {
    WW_CHECK(checkMapShape(map, variant));
    StoredMap stored{.nameField = old.nameField};
    if (std::ssize(old.nameField) != variant.nameBytes || decodeMapName(old.nameField.view()) != map.name) {
        WW_TRY(stored.nameField, encodeMapName(map.name, variant));
    }
    const Words zeros(map.planes.front().cells().size());
    for (int plane = 0; plane < variant.planeCount; ++plane) {
        const Words& cells = plane < map.planeCount() ? map.planes[plane].cells() : zeros;
        if (plane < std::ssize(old.planes) && decodePlane(old.planes[plane].view(), cells.size(), variant) == cells) {
            stored.planes.push_back(old.planes[plane]);
            continue;
        }
        auto bytes = encodePlane(cells, variant, parse);
        if (!bytes)
            return fail(fmt::format("({}) {}", planeName(plane), bytes.error().cause));
        stored.planes.emplace_back(std::move(*bytes));
    }
    return stored;
}

/// Returns the offset of the header, which 1.0's files put before the planes and all later ones after.
std::size_t appendMap(Bytes& out, const Map& map, const StoredMap& stored, const MapVariant& variant) {
    MapHeader header{.width = map.width(), .height = map.height(), .nameField = stored.nameField};
    std::size_t end = out.size() + (variant.carmack ? 0 : mapHeaderBytes(variant));
    for (const Blob& plane : stored.planes) {
        header.planes.push_back({end, plane.size()});
        end += plane.size();
    }
    const std::size_t headerOffset = variant.carmack ? end : out.size();
    if (!variant.carmack)
        appendMapHeader(out, header, variant);
    for (const Blob& plane : stored.planes)
        appendBytes(out, plane.view());
    if (variant.carmack)
        appendMapHeader(out, header, variant);
    appendBytes(out, asBytes(kIdMark));
    return headerOffset;
}

MapVariant withoutEditorsTraces(MapVariant variant) {
    variant.signature = Blob(asBytes(signatureOf(variant.layout)));
    variant.trailer = {};
    variant.headSlots = std::max(variant.headSlots, MapVariant().headSlots);
    return variant;
}

Bytes writeMapHead(const MapVariant& variant, const std::vector<std::size_t>& offsets) {
    Bytes head;
    appendNumber(head, variant.runTag, 2);
    if (variant.layout != MapLayout::Ted5)
        appendNumber(head, variant.planeCount, 2);
    if (variant.layout == MapLayout::WdcLengths)
        appendNumber(head, variant.nameBytes, 2);
    for (const std::size_t offset : offsets)
        appendNumber(head, offset, 4);
    appendBytes(head, variant.headTail.view());
    return head;
}

}  // namespace

Result<MapFiles> writeMapSet(const MapSet& set, bool recompress) {
    const MapVariant variant = recompress ? withoutEditorsTraces(set.variant) : set.variant;
    const auto used = set.usedSlots();
    if (used.empty())
        return fail("a set of maps must hold at least one");
    const int mostSlots = std::max(variant.headSlots, MapVariant().headSlots);
    if (used.back() >= mostSlots)
        return fail(fmt::format("there is a map in slot {}, and the last slot is {}", used.back(), mostSlots - 1));

    MapFiles files;
    // Offset 0 would mean an empty slot.
    appendBytes(files.maps, (variant.signature.empty() ? MapVariant() : variant).signature.view());
    std::vector<std::size_t> offsets(used.back() < variant.headSlots ? variant.headSlots : mostSlots,
                                     variant.emptySlot);
    for (const int slot : used) {
        const Map& map = *set.find(slot);
        const auto stored =
            storeMap(map, variant, !recompress && slot < std::ssize(set.stored) ? set.stored[slot] : StoredMap(),
                     recompress ? CarmackParse::Optimal : CarmackParse::Ted5);
        if (!stored)
            return fail(fmt::format("map {} {}", slot, stored.error().cause));
        offsets[slot] = appendMap(files.maps, map, *stored, variant);
    }
    appendBytes(files.maps, variant.trailer.view());
    files.head = writeMapHead(variant, offsets);
    return files;
}

Result<> checkMapFits(const Map& map, const MapVariant& variant) {
    if (variant.layout == MapLayout::Lumps)
        return {};
    if (const auto stored = storeMap(map, variant, {}, CarmackParse::Ted5); !stored)
        return fail("the map " + stored.error().cause);
    return {};
}

}  // namespace ww
