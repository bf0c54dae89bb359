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

struct Lump {
    std::string name;           ///< As the file spells it.
    std::optional<Blob> bytes;  ///< Empty if they lie past the end of the file.
    std::size_t entryOffset = 0;
};

Result<std::vector<Lump>> readLumps(const NamedBlob& file) {
    const ByteView bytes = file.bytes.view();
    if (bytes.size() < kWadHeaderBytes || !(asText(bytes).starts_with("PWAD") || asText(bytes).starts_with("IWAD")))
        return failAtOffset(file.name, 0, "this is not a WAD: it does not start with \"PWAD\" or \"IWAD\"");
    const std::size_t count = numberAt(bytes, 4, 4);
    const std::size_t directory = numberAt(bytes, 8, 4);
    if (count > kMaxArchiveEntries)
        return failAtOffset(file.name, 4, fmt::format("{} lumps are over the limit of {}", count, kMaxArchiveEntries));
    if (!holdsRange(bytes, directory, count * kLumpEntryBytes))
        return failAtOffset(file.name, 4, fmt::format("its list of {} lumps lies past the end of the file", count));

    std::vector<Lump> lumps;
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

/// Each lump must have its bytes.
Bytes wadOf(std::string_view kind, const std::vector<Lump>& lumps) {
    Bytes data;
    Bytes directory;
    for (const Lump& lump : lumps) {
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

Lump planesOf(const Level& level) {
    const bool hasFourth = level.map.planeCount() >= kWadPlaneCount && !isBlank(level.map.planes[kWadPlaneCount - 1]);
    return {"PLANES", Blob(encodeWdcMaps({&level, 1}, hasFourth ? kWadPlaneCount : kWadPlaneCount - 1))};
}

/// In a PK3, a WAD's file name says which level it is, so `byName` is false there.
Result<Bytes> wadWith(const NamedBlob& file, std::span<const Level> levels, bool byName) {
    WW_TRY(std::vector<Lump> lumps, readLumps(file));
    std::size_t total = 0;
    for (const Lump& lump : lumps) {
        if (!lump.bytes)
            return failAtOffset(file.name, lump.entryOffset, "a lump lies past the end of the file");
        if (total += lump.bytes->size(); total > kMaxFileBytes)
            return fail(file.name, fmt::format("its lumps come to more than the limit of {} bytes", kMaxFileBytes));
    }
    for (const Level& level : levels) {
        const auto marker = std::ranges::adjacent_find(lumps, [&](const Lump& first, const Lump& second) {
            const std::string kind = upperCased(second.name);
            return (kind == "PLANES" || kind == "TEXTMAP") &&
                   (!byName || upperCased(first.name) == wadLevelName(level));
        });
        if (marker == lumps.end())
            lumps.insert(lumps.end(), {{wadLevelName(level), Blob()}, planesOf(level)});
        else if (upperCased(marker[1].name) == "PLANES")
            marker[1] = planesOf(level);
        else
            return fail(file.name, fmt::format("{} is a text level there, and would be lost; export to another file",
                                               wadLevelName(level)));
    }
    return wadOf(asText(file.bytes.view()).substr(0, 4), lumps);
}

Result<std::vector<Level>> readWadLevels(const NamedBlob& file, MapAllowance& allowance) {
    WW_TRY(const std::vector<Lump> lumps, readLumps(file));
    std::vector<Level> levels;
    std::string marker;
    for (const auto& [spelled, bytes, at] : lumps) {
        const std::string name = withoutControls(decoded(upperCased(spelled), kWindowsText).value_or(""));
        if (name == "TEXTMAP")
            return failAtOffset(file.name, at,
                                fmt::format("{} is a text level, which names textures and classes "
                                            "instead of codes; only binary levels can be read",
                                            marker));
        if (name == "PLANES") {
            if (!bytes)
                return failAtOffset(file.name, at,
                                    fmt::format("the planes of {} lie past the end of the file", marker));
            const NamedBlob lump{fmt::format("{} ({})", file.name, marker), *bytes};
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
    std::vector<Lump> lumps;
    for (const Level& level : levels)
        lumps.insert(lumps.end(), {{wadLevelName(level), Blob()}, planesOf(level)});
    return wadOf("PWAD", lumps);
}

Result<Bytes> updateMapWad(const NamedBlob& file, std::span<const Level> levels) {
    return wadWith(file, levels, true);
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

Result<Bytes> updateMapPk3(const NamedBlob& file, std::span<const Level> levels) {
    WW_TRY(const ZipArchive archive, ZipArchive::fromBytes(file));
    std::vector<NamedBlob> files;
    for (const Level& level : levels) {
        const std::string usual = fmt::format("maps/{}.wad", wadLevelName(level));
        const auto there = std::ranges::find(archive.sizes(), lowerCased(usual),
                                             [](const auto& entry) { return lowerCased(entry.first); });
        if (there == archive.sizes().end()) {
            files.push_back({usual, Blob(encodeMapWad({&level, 1}))});
            continue;
        }
        WW_TRY(Bytes old, archive.read(there->first));
        WW_TRY(Bytes wad, wadWith({file.name + "/" + there->first, Blob(std::move(old))}, {&level, 1}, false));
        files.push_back({there->first, Blob(std::move(wad))});
    }
    return updateZip(file, files);
}

}  // namespace ww
