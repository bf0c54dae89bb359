#include "formats/maps/map_head.h"

#include "formats/base/byte_io.h"
#include "formats/base/limits.h"
#include "formats/maps/map_header.h"

#include <algorithm>
#include <array>
#include <tuple>

namespace ww {
namespace {

constexpr std::uint32_t kNegativeOffset = 0xFFFFFFFF;

/// Past the hundredth slot, TED5 keeps tables of its own, and editors for larger games keep more slots.
bool hasMoreSlots(ByteView extra, const MapVariant& variant, const NamedBlob& maps) {
    if (extra.size() % 4 != 0 || variant.headSlots + std::ssize(extra) / 4 > kMaxMapSlots)
        return false;
    bool anyUsed = false;
    for (std::size_t at = 0; at < extra.size(); at += 4) {
        const auto offset = numberAt(extra, at, 4);
        if (offset == 0 || offset == kNegativeOffset)
            continue;
        if (!readMapHeader(maps, offset, variant, 0))
            return false;
        anyUsed = true;
    }
    return anyUsed;
}

std::optional<MapHead> parseMapHead(const Blob& file, MapLayout layout, const NamedBlob& maps) {
    constexpr int kLongestNameField = 256;
    const ByteView bytes = file.view();
    const std::size_t first = 2 + 2 * static_cast<std::size_t>(layout);
    if (bytes.size() < first + 4)
        return std::nullopt;

    MapHead head;
    MapVariant& variant = head.variant;
    variant.layout = layout;
    variant.signature = Blob(asBytes(signatureOf(layout)));
    variant.runTag = wordAt(bytes, 0);
    if (layout != MapLayout::Ted5)
        variant.planeCount = wordAt(bytes, 2);
    if (layout == MapLayout::WdcLengths)
        variant.nameBytes = wordAt(bytes, 4);
    if (variant.planeCount < 2 || variant.planeCount > kMaxPlanes || variant.nameBytes > kLongestNameField)
        return std::nullopt;

    const auto room = static_cast<int>((bytes.size() - first) / 4);
    variant.headSlots = std::min(variant.headSlots, room);
    if (hasMoreSlots(bytes.subspan(first + variant.headSlots * 4), variant, maps))
        variant.headSlots = room;
    const std::size_t end = first + variant.headSlots * 4;
    variant.headTail = file.slice(end, bytes.size() - end);
    for (std::size_t at = first; at < end; at += 4) {
        const auto offset = numberAt(bytes, at, 4);
        if (offset == kNegativeOffset)
            variant.emptySlot = offset;
        head.offsets.push_back(offset == kNegativeOffset ? 0 : offset);
    }
    return head;
}

}  // namespace

int MapHead::usedSlotCount() const {
    return static_cast<int>(std::ssize(offsets) - std::ranges::count(offsets, 0U));
}

std::string_view signatureOf(MapLayout layout) {
    constexpr std::array<std::string_view, 3> kSignatures{"TED5v1.0", "TED6v1.0", "TED6v1.2"};
    return kSignatures[static_cast<std::size_t>(layout)];
}

int countSoundHeaders(const MapHead& head, const NamedBlob& maps) {
    return static_cast<int>(std::ranges::count_if(head.offsets, [&](std::size_t offset) {
        return offset != 0 && readMapHeader(maps, offset, head.variant, 0).has_value();
    }));
}

Result<MapHead> readMapHead(const NamedBlob& head, const NamedBlob& maps) {
    const std::string_view start = asText(maps.bytes.view());
    const MapLayout signedAs = start.starts_with(signatureOf(MapLayout::WdcPlanes)) ? MapLayout::WdcPlanes
                               : start.starts_with("TED6")                          ? MapLayout::WdcLengths
                                                                                    : MapLayout::Ted5;
    std::optional<MapHead> best;
    std::tuple bestScore{-1, false};
    for (const MapLayout layout : {signedAs, MapLayout::Ted5, MapLayout::WdcPlanes, MapLayout::WdcLengths}) {
        auto candidate = parseMapHead(head.bytes, layout, maps);
        if (!candidate)
            continue;
        // A wrong layout can hit on a header by chance, but then has other offsets that lead nowhere.
        const int sound = countSoundHeaders(*candidate, maps);
        if (const std::tuple score{sound, sound > 0 && sound == candidate->usedSlotCount()}; score > bestScore) {
            best = std::move(candidate);
            bestScore = score;
        }
    }
    if (!best)
        return failAtOffset(head.name, head.bytes.size(), "the file ends before its first slot");
    if (best->usedSlotCount() == 0)
        return failAtOffset(head.name, 2, "every slot is empty, so there are no maps");
    return std::move(*best);
}

}  // namespace ww
