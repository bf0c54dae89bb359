#include "formats/exchange/map_wad.h"

#include "formats/base/byte_io.h"
#include "formats/base/limits.h"
#include "formats/base/text.h"
#include "formats/base/text_file.h"
#include "formats/exchange/wdc_map.h"
#include "formats/storage/zip.h"

#include <fmt/format.h>

namespace ww {
namespace {

constexpr std::size_t kWadHeaderBytes = 12;
constexpr std::size_t kLumpEntryBytes = 16;
constexpr std::size_t kLumpNameBytes = 8;

std::string wadLevelName(const Level& level) {
    return fmt::format("MAP{:02}", level.slot.value_or(0) + 1);
}

std::optional<int> slotOfWadName(std::string_view name) {
    const int number = upperCased(name).starts_with("MAP") ? numberIn<int>(name.substr(3)).value_or(0) : 0;
    return number >= 1 && number <= kMaxMapSlots ? std::optional(number - 1) : std::nullopt;
}

void appendLumpEntry(Bytes& directory, std::size_t offset, std::size_t size, std::string name) {
    appendNumber(directory, offset, 4);
    appendNumber(directory, size, 4);
    name.resize(kLumpNameBytes);
    appendBytes(directory, asBytes(name));
}

Result<std::vector<Level>> readWadLevels(const NamedBlob& file, MapAllowance& allowance) {
    const ByteView bytes = file.bytes.view();
    if (bytes.size() < kWadHeaderBytes || !(asText(bytes).starts_with("PWAD") || asText(bytes).starts_with("IWAD")))
        return failAtOffset(file.name, 0, "this is not a WAD: it does not start with \"PWAD\" or \"IWAD\"");
    const std::size_t count = numberAt(bytes, 4, 4);
    const std::size_t directory = numberAt(bytes, 8, 4);
    if (count > kMaxArchiveEntries)
        return failAtOffset(file.name, 4, fmt::format("{} lumps are over the limit of {}", count, kMaxArchiveEntries));
    if (!holdsRange(bytes, directory, count * kLumpEntryBytes))
        return failAtOffset(file.name, 4, fmt::format("its list of {} lumps lies past the end of the file", count));

    std::vector<Level> levels;
    std::string marker;
    for (std::size_t at = directory; at < directory + count * kLumpEntryBytes; at += kLumpEntryBytes) {
        const std::string_view field = asText(bytes.subspan(at + 8, kLumpNameBytes));
        const std::string name = withoutControls(fromLegacyText(upperCased(field.substr(0, field.find('\0')))));
        const std::size_t offset = numberAt(bytes, at, 4);
        const std::size_t size = numberAt(bytes, at + 4, 4);
        if (name == "TEXTMAP")
            return failAtOffset(file.name, at,
                                fmt::format("{} is a text level, which names textures and classes "
                                            "instead of codes; only binary levels can be read",
                                            marker));
        if (name == "PLANES") {
            if (!holdsRange(bytes, offset, size))
                return failAtOffset(file.name, at,
                                    fmt::format("the planes of {} lie past the end of the file", marker));
            const NamedBlob lump{fmt::format("{} ({})", file.name, marker), file.bytes.slice(offset, size)};
            WW_TRY(levels.emplace_back(), decodeFirstWdcMap(lump, allowance));
            levels.back().slot = slotOfWadName(marker);
        }
        marker = name;
    }
    if (levels.empty())
        return fail(file.name, "holds no ECWolf level: it has no PLANES lump");
    return levels;
}

}  // namespace

Result<std::vector<Level>> decodeMapWad(const NamedBlob& file) {
    MapAllowance allowance;
    return readWadLevels(file, allowance);
}

Bytes encodeMapWad(std::span<const Level> levels) {
    Bytes lumps;
    Bytes directory;
    for (const Level& level : levels) {
        const Bytes planes = encodeWdcMaps({&level, 1}, kWadPlaneCount);
        appendLumpEntry(directory, kWadHeaderBytes + lumps.size(), 0, wadLevelName(level));
        appendLumpEntry(directory, kWadHeaderBytes + lumps.size(), planes.size(), "PLANES");
        appendBytes(lumps, planes);
    }
    Bytes out;
    appendBytes(out, asBytes("PWAD"));
    appendNumber(out, directory.size() / kLumpEntryBytes, 4);
    appendNumber(out, kWadHeaderBytes + lumps.size(), 4);
    appendBytes(out, lumps);
    appendBytes(out, directory);
    return out;
}

Result<std::vector<Level>> decodeMapPk3(const NamedBlob& file) {
    constexpr std::string_view kFolder = "maps/";
    constexpr std::string_view kSuffix = ".wad";
    WW_TRY(const ZipArchive archive, ZipArchive::fromBytes(file));
    std::vector<std::string> names;
    std::size_t total = 0;
    for (const auto& [name, size] : archive.sizes()) {
        if (const std::string lower = lowerCased(name); lower.starts_with(kFolder) && lower.ends_with(kSuffix)) {
            names.push_back(name);
            total += std::min(size, kMaxExpandedBytes + 1);
        }
    }
    if (names.empty())
        return fail(file.name, "holds no ECWolf level: it has no WAD in a folder named maps");
    if (total > kMaxExpandedBytes)
        return fail(file.name, fmt::format("its maps come to more than the limit of {} bytes", kMaxExpandedBytes));

    MapAllowance allowance;
    std::vector<Level> levels;
    for (const std::string& name : names) {
        WW_TRY(Bytes bytes, archive.read(name));
        WW_TRY(auto found, readWadLevels({file.name + "/" + name, Blob(std::move(bytes))}, allowance));
        levels.push_back(std::move(found.front()));
        levels.back().slot = slotOfWadName(name.substr(kFolder.size(), name.size() - kFolder.size() - kSuffix.size()));
    }
    return levels;
}

Result<Bytes> encodeMapPk3(std::span<const Level> levels) {
    std::vector<NamedBlob> files;
    for (const Level& level : levels)
        files.push_back({fmt::format("maps/{}.wad", wadLevelName(level)), Blob(encodeMapWad({&level, 1}))});
    return writeZip(files);
}

}  // namespace ww
