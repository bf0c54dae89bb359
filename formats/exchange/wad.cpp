#include "formats/exchange/wad.h"

#include "formats/base/byte_io.h"
#include "formats/base/files.h"
#include "formats/base/limits.h"

#include <fmt/format.h>

namespace ww {
namespace {

constexpr std::size_t kWadHeaderBytes = 12;
constexpr std::size_t kLumpEntryBytes = 16;
constexpr std::size_t kLumpNameBytes = 8;

void appendLumpEntry(Bytes& directory, std::size_t offset, std::size_t size, std::string name) {
    appendNumber(directory, offset, 4);
    appendNumber(directory, size, 4);
    name.resize(kLumpNameBytes);
    appendBytes(directory, asBytes(name));
}

}  // namespace

Result<std::vector<WadLump>> readWad(const NamedBlob& file) {
    const ByteView bytes = file.bytes.view();
    if (bytes.size() < kWadHeaderBytes || !(asText(bytes).starts_with("PWAD") || asText(bytes).starts_with("IWAD")))
        return failAtOffset(file.name, 0, "this is not a WAD: it does not start with \"PWAD\" or \"IWAD\"");
    const std::size_t count = numberAt(bytes, 4, 4);
    const std::size_t directory = numberAt(bytes, 8, 4);
    if (count > kMaxArchiveEntries)
        return failAtOffset(file.name, 4, fmt::format("{} lumps are over the limit of {}", count, kMaxArchiveEntries));
    if (!holdsRange(bytes, directory, count * kLumpEntryBytes))
        return failAtOffset(file.name, 4, fmt::format("its list of {} lumps lies past the end of the file", count));

    std::vector<WadLump> lumps;
    for (std::size_t at = directory; at < directory + count * kLumpEntryBytes; at += kLumpEntryBytes) {
        const std::string_view field = asText(bytes.subspan(at + 8, kLumpNameBytes));
        const std::size_t size = numberAt(bytes, at + 4, 4);
        const std::size_t offset = size == 0 ? 0 : numberAt(bytes, at, 4);
        lumps.push_back({std::string(field.substr(0, field.find('\0'))),
                         holdsRange(bytes, offset, size) ? std::optional(file.bytes.slice(offset, size)) : std::nullopt,
                         at});
    }
    return lumps;
}

Result<std::vector<WadLump>> readWholeWad(const NamedBlob& file) {
    WW_TRY(std::vector<WadLump> lumps, readWad(file));
    std::size_t total = 0;
    for (const WadLump& lump : lumps) {
        if (!lump.bytes)
            return failAtOffset(file.name, lump.entryOffset, "a lump lies past the end of the file");
        if (total += lump.bytes->size(); total > kMaxFileBytes)
            return fail(file.name, fmt::format("its lumps come to more than the limit of {} bytes", kMaxFileBytes));
    }
    return lumps;
}

Bytes encodeWad(std::string_view kind, const std::vector<WadLump>& lumps) {
    Bytes data;
    Bytes directory;
    for (const WadLump& lump : lumps) {
        appendLumpEntry(directory, kWadHeaderBytes + data.size(), lump.bytes->size(), lump.name);
        appendBytes(data, lump.bytes->view());
    }
    Bytes out;
    appendBytes(out, asBytes(kind));
    appendNumber(out, lumps.size(), 4);
    appendNumber(out, kWadHeaderBytes + data.size(), 4);
    appendBytes(out, data);
    appendBytes(out, directory);
    return out;
}

}  // namespace ww
