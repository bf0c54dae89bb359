#include "formats/exchange/layer_data.h"

#include "formats/base/byte_io.h"
#include "formats/base/text.h"
#include "formats/base/text_file.h"
#include "formats/exchange/inflating.h"

#include <fmt/format.h>
#include <nettle/base64.h>
#include <zlib.h>

namespace ww {
namespace {

std::string toBase64(ByteView bytes) {
    std::string text(BASE64_ENCODE_RAW_LENGTH(bytes.size()), '=');
    base64_encode_raw(text.data(), bytes.size(), bytes.data());
    return text;
}

Result<Bytes> fromBase64(std::string_view text) {
    Bytes bytes(BASE64_DECODE_LENGTH(text.size()));
    std::size_t size = 0;
    base64_decode_ctx decoder{};
    base64_decode_init(&decoder);
    if (base64_decode_update(&decoder, &size, bytes.data(), text.size(), text.data()) == 0)
        return fail("its data is not base64");
    bytes.resize(size);
    return bytes;
}

Result<std::vector<TileId>> idsOfCsv(std::string_view text) {
    constexpr std::string_view kSeparators = ", \t\r\n";
    std::vector<TileId> ids;
    for (auto at = text.find_first_not_of(kSeparators); at != std::string_view::npos;) {
        const auto end = text.find_first_of(kSeparators, at);
        const auto id = numberIn<TileId>(text.substr(at, end - at));
        if (!id)
            return fail(fmt::format("{} is not the number of a tile", quotedExcerpt(text.substr(at, end - at))));
        ids.push_back(*id);
        at = text.find_first_not_of(kSeparators, end);
    }
    return ids;
}

Result<std::vector<TileId>> idsOfBase64(std::string_view text, std::string_view compression, std::size_t count) {
    if (!compression.empty() && compression != "zlib" && compression != "gzip")
        return fail(fmt::format("it is compressed with {}; choose zlib as the map's tile layer format in Tiled",
                                quotedExcerpt(compression)));
    WW_TRY(Bytes bytes, fromBase64(text));
    if (!compression.empty()) {
        WW_TRY(bytes, inflated(bytes, count * sizeof(TileId), "it has more tiles than the map"));
    }
    std::vector<TileId> ids;
    for (std::size_t at = 0; holdsRange(bytes, at, sizeof(TileId)); at += sizeof(TileId))
        ids.push_back(numberAt(bytes, at, sizeof(TileId)));
    return ids;
}

}  // namespace

Result<std::string> encodeLayerData(std::span<const TileId> ids) {
    Bytes bytes;
    for (const TileId id : ids)
        appendNumber(bytes, id, sizeof(TileId));
    uLongf size = compressBound(static_cast<uLong>(bytes.size()));
    Bytes packed(size);
    if (compress(packed.data(), &size, bytes.data(), static_cast<uLong>(bytes.size())) != Z_OK)
        return fail("there is not enough memory to compress a layer");
    return toBase64(ByteView(packed).first(size));
}

Result<std::vector<TileId>> decodeLayerData(std::string_view text, std::string_view encoding,
                                            std::string_view compression, std::size_t count) {
    if (encoding != "csv" && encoding != "base64")
        return fail(fmt::format("its encoding is {}, which is neither csv nor base64", quotedExcerpt(encoding)));
    WW_TRY(auto ids, encoding == "csv" ? idsOfCsv(text) : idsOfBase64(text, compression, count));
    if (ids.size() != count)
        return fail(fmt::format("it has {} tiles, and the map has {}", ids.size(), count));
    return ids;
}

}  // namespace ww
