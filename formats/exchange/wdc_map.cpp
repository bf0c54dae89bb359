#include "formats/exchange/wdc_map.h"

#include "formats/base/byte_io.h"
#include "formats/base/text.h"
#include "formats/base/text_file.h"
#include "formats/maps/map_header.h"

#include <fmt/format.h>

namespace ww {
namespace {

constexpr std::string_view kWdcSignature = "WDC3.1";
constexpr std::size_t kUsualWdcNameBytes = 16;

struct WdcHeader {
    std::size_t levelCount = 0;
    int planeCount = 0;
    std::size_t nameBytes = 0;
};

Result<WdcHeader> readWdcHeader(ByteReader& in) {
    const std::string_view signature = asText(in.bytes(kWdcSignature.size()).value_or(ByteView()));
    if (!signature.starts_with("WDC"))
        return in.errorAt(0, "this is not a map exported by WDC: it does not start with \"WDC\"");
    const bool isVersion2 = signature == "WDC2.0" || signature == "WDC2.1";
    if (!isVersion2 && signature != "WDC3.0" && signature != kWdcSignature)
        return in.errorAt(0,
                          fmt::format("the version is {}, and only 2.0 to 3.1 can be read", quotedExcerpt(signature)));
    const auto levelCount = in.u32();
    const auto planeCount = isVersion2 ? std::optional<std::uint16_t>(3) : in.u16();
    const auto nameBytes = signature == kWdcSignature ? in.u16() : std::optional<std::uint16_t>(kUsualWdcNameBytes);
    if (!levelCount || !planeCount || !nameBytes)
        return in.errorAt(in.offset(), "the file ends inside its header");
    return WdcHeader{*levelCount, *planeCount, *nameBytes};
}

Result<Level> readWdcLevel(ByteReader& in, const WdcHeader& header, MapAllowance& allowance) {
    const std::size_t start = in.offset();
    const auto name = in.bytes(header.nameBytes);
    const auto width = in.u16();
    const auto height = in.u16();
    if (!name || !width || !height)
        return in.errorAt(start, "the file ends before the name and size of a map");
    if (const auto allowed = allowance.take(*width, *height, header.planeCount); !allowed)
        return in.errorAt(start, allowed.error().cause);
    const auto cells = in.bytes(sizeof(Code) * *width * *height * header.planeCount);
    if (!cells)
        return in.errorAt(in.offset(), fmt::format("the file ends inside the planes of a {}x{} map", *width, *height));

    const bool isNamed = std::ranges::any_of(*name, [](std::uint8_t byte) { return byte != 0xFF; });
    Map map = Map::blank(isNamed ? decodeMapName(*name) : "", *width, *height, std::max(header.planeCount, 2));
    std::size_t at = 0;
    for (int plane = 0; plane < header.planeCount; ++plane) {
        for (Code& code : map.planes[plane].cells()) {
            code = wordAt(*cells, at);
            at += sizeof(Code);
        }
    }
    return Level{.map = std::move(map), .isNamed = isNamed};
}

std::string storedWdcName(const Level& level) {
    return mapNameBytes(level.map.name);
}

}  // namespace

Result<std::vector<Level>> decodeWdcMaps(const NamedBlob& file) {
    ByteReader in(file.name, file.bytes.view());
    WW_TRY(const WdcHeader header, readWdcHeader(in));
    if (header.levelCount == 0)
        return in.errorAt(kWdcSignature.size(), "the file holds no map");
    MapAllowance allowance;
    std::vector<Level> levels;
    while (levels.size() < header.levelCount) {
        WW_TRY(levels.emplace_back(), readWdcLevel(in, header, allowance));
    }
    return levels;
}

Result<Level> decodeFirstWdcMap(const NamedBlob& file, MapAllowance& allowance) {
    ByteReader in(file.name, file.bytes.view());
    WW_TRY(const WdcHeader header, readWdcHeader(in));
    return readWdcLevel(in, header, allowance);
}

Bytes encodeWdcMaps(std::span<const Level> levels, int planeCount) {
    std::size_t nameBytes = kUsualWdcNameBytes;
    for (const Level& level : levels)
        nameBytes = std::max(nameBytes, storedWdcName(level).size());
    Bytes out;
    appendBytes(out, asBytes(kWdcSignature));
    appendNumber(out, levels.size(), 4);
    appendNumber(out, planeCount, 2);
    appendNumber(out, nameBytes, 2);
    for (const Level& level : levels) {
        const Map& map = level.map;
        std::string name = storedWdcName(level);
        name.resize(nameBytes);
        appendBytes(out, asBytes(name));
        appendNumber(out, map.width(), 2);
        appendNumber(out, map.height(), 2);
        for (int plane = 0; plane < planeCount; ++plane) {
            for (const TilePos pos : map.tiles())
                appendNumber(out, plane < map.planeCount() ? map.planes[plane][pos] : 0, 2);
        }
    }
    return out;
}

}  // namespace ww
