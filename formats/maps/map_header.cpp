#include "formats/maps/map_header.h"

#include "formats/base/encoding.h"
#include "formats/base/limits.h"
#include "formats/base/text.h"
#include "formats/maps/plane_codec.h"

#include <fmt/format.h>

namespace ww {

bool MapHeader::storesPlane(int plane) const {
    const auto [offset, length] = planes[plane];
    const bool isLeftOut = plane >= 2 && (offset == 0 || offset == 0xFFFFFFFF);
    return length != 0 && !isLeftOut && !sharesObjectPlane(plane);
}

std::size_t mapHeaderBytes(const MapVariant& variant) {
    return variant.planeCount * (4 + lengthBytes(variant)) + 4 + variant.nameBytes;
}

MapHeader parseMapHeader(const Blob& file, std::size_t offset, const MapVariant& variant) {
    const std::size_t lengthSize = lengthBytes(variant);
    const std::size_t lengths = offset + variant.planeCount * 4;
    const std::size_t size = lengths + variant.planeCount * lengthSize;
    MapHeader header{.width = wordAt(file.view(), size),
                     .height = wordAt(file.view(), size + 2),
                     .nameField = file.slice(size + 4, variant.nameBytes)};
    for (int plane = 0; plane < variant.planeCount; ++plane) {
        header.planes.push_back({numberAt(file.view(), offset + plane * 4, 4),
                                 numberAt(file.view(), lengths + plane * lengthSize, lengthSize)});
    }
    return header;
}

Result<MapHeader> readMapHeader(const NamedBlob& file, std::size_t offset, const MapVariant& variant, int slot) {
    const auto refuse = [&](const std::string& cause) {
        return failAtOffset(file.name, offset, fmt::format("the header of map {} {}", slot, cause));
    };
    if (!holdsRange(file.bytes.view(), offset, mapHeaderBytes(variant)))
        return refuse(fmt::format("lies past the end of the file ({} bytes)", file.bytes.size()));
    MapHeader header = parseMapHeader(file.bytes, offset, variant);
    if (std::min(header.width, header.height) < 1 || std::max(header.width, header.height) > kMaxMapSide)
        return refuse(
            fmt::format("gives a size of {}x{}; a side must be 1 to {}", header.width, header.height, kMaxMapSide));
    for (const int plane : {0, 1}) {
        const auto extent = header.planes[plane];
        if (header.storesPlane(plane) && !holdsRange(file.bytes.view(), extent.offset, extent.length))
            return refuse(fmt::format("puts its {} past the end of the file ({} bytes at {:#x})", planeName(plane),
                                      extent.length, extent.offset));
    }
    return header;
}

void appendMapHeader(Bytes& out, const MapHeader& header, const MapVariant& variant) {
    for (const auto& extent : header.planes)
        appendNumber(out, extent.offset, 4);
    for (const auto& extent : header.planes)
        appendNumber(out, extent.length, lengthBytes(variant));
    appendNumber(out, header.width, 2);
    appendNumber(out, header.height, 2);
    appendBytes(out, header.nameField.view());
}

std::string decodeMapName(ByteView field) {
    const std::string_view text = asText(field);
    const std::string_view name = text.substr(0, text.find('\0'));
    return decoded(name, kUtf8) ? std::string(name) : decoded(name, kWindowsText).value_or("");
}

std::string mapNameBytes(const std::string& name) {
    const auto bytes = encoded(name, kWindowsText);
    return bytes && decodeMapName(asBytes(*bytes)) == name ? *bytes : name;
}

Result<Blob> encodeMapName(const std::string& name, const MapVariant& variant) {
    if (!decoded(name, kUtf8) || name.find('\0') != std::string::npos)
        return fail("has a name that is not text");
    std::string field = mapNameBytes(name);
    if (std::ssize(field) > variant.nameBytes)
        return fail(
            fmt::format("has a name of {} bytes, and this kind of file holds {}", field.size(), variant.nameBytes));
    field.resize(variant.nameBytes);
    return Blob(asBytes(field));
}

}  // namespace ww
