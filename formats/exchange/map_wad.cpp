#include "formats/exchange/map_wad.h"

#include "formats/base/byte_io.h"
#include "formats/base/limits.h"
#include "formats/base/text.h"
#include "formats/base/text_file.h"
#include "formats/exchange/wad.h"
#include "formats/exchange/wdc_map.h"
#include "formats/storage/zip.h"

#include <fmt/format.h>

namespace ww {
namespace {

std::string wadLevelName(const Level& level) {
    return fmt::format("MAP{:02}", level.slot.value_or(0) + 1);
}

std::optional<int> slotOfWadName(std::string_view name) {
    const int number = upperCased(name).starts_with("MAP") ? numberIn<int>(name.substr(3)).value_or(0) : 0;
    return number >= 1 && number <= kMaxMapSlots ? std::optional(number - 1) : std::nullopt;
}

WadLump planesOf(const Level& level) {
    const bool hasFourth = level.map.planeCount() >= kWadPlaneCount && !isBlank(level.map.planes[kWadPlaneCount - 1]);
    return {"PLANES", Blob(encodeWdcMaps({&level, 1}, hasFourth ? kWadPlaneCount : kWadPlaneCount - 1))};
}

/// In a PK3, a WAD's file name says which level it is, so `byName` is false there.
Result<Bytes> wadWith(const NamedBlob& file, std::span<const Level> levels, bool byName) {
    WW_TRY(std::vector<WadLump> lumps, readWholeWad(file));
    for (const Level& level : levels) {
        const auto marker = std::ranges::adjacent_find(lumps, [&](const WadLump& first, const WadLump& second) {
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
    return encodeWad(asText(file.bytes.view()).substr(0, 4), lumps);
}

Result<std::vector<Level>> readWadLevels(const NamedBlob& file, MapAllowance& allowance) {
    WW_TRY(const std::vector<WadLump> lumps, readWad(file));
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
    std::vector<WadLump> lumps;
    for (const Level& level : levels)
        lumps.insert(lumps.end(), {{wadLevelName(level), Blob()}, planesOf(level)});
    return encodeWad("PWAD", lumps);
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
