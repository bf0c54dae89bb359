#include "formats/ecwolf/package.h"

#include "formats/base/safe_name.h"
#include "formats/base/text.h"
#include "formats/ecwolf/lumps.h"
#include "formats/exchange/wad.h"
#include "formats/storage/zip.h"

#include <fmt/format.h>

#include <set>

namespace ww {
namespace {

/// The lumps of a WAD that make up one file. Markers of namespaces have no path.
struct WadPart {
    std::string path;
    std::vector<WadLump> lumps;
};

constexpr std::array<std::pair<std::string_view, LumpSpace>, 8> kWadSpaces{{{"S", LumpSpace::Sprites},
                                                                            {"F", LumpSpace::Flats},
                                                                            {"P", LumpSpace::Patches},
                                                                            {"TX", LumpSpace::Textures},
                                                                            {"HI", LumpSpace::Hires},
                                                                            {"SS", LumpSpace::Sprites},
                                                                            {"FF", LumpSpace::Flats},
                                                                            {"PP", LumpSpace::Patches}}};

/// Our own files' names are too long for a WAD.
constexpr std::array<std::pair<std::string_view, std::string_view>, 2> kOwnWadLumps{
    {{"WWSETUP", "wolfwright.json"}, {"WWDEFS", "wolfwright-definitions.json"}}};

bool isWad(const NamedBlob& file) {
    return file.bytes.empty() ? lowerCased(file.name).ends_with(".wad") : !asText(file.bytes.view()).starts_with("PK");
}

/// How many lumps from `first` on make up a level, or 0.
std::size_t levelLength(const std::vector<WadLump>& lumps, std::size_t first) {
    constexpr std::size_t kMostLumps = 16;
    const auto nameAt = [&](std::size_t at) { return at < lumps.size() ? upperCased(lumps[at].name) : ""; };
    if (nameAt(first + 1) != "TEXTMAP")
        return nameAt(first + 1) == "PLANES" ? 2 : 0;
    for (std::size_t length = 3; length <= kMostLumps && nameAt(first + length - 1) != "TEXTMAP"; ++length) {
        if (nameAt(first + length - 1) == "ENDMAP")
            return length;
    }
    return 2;
}

std::string pathOfWadLump(std::string name, LumpSpace space) {
    if (const auto own = std::ranges::find(kOwnWadLumps, name, &decltype(kOwnWadLumps)::value_type::first);
        own != kOwnWadLumps.end())
        return std::string(own->second);
    std::ranges::replace(name, '\\', '^');
    return fmt::format("{}{}.{}", folderOf(space), isSafeFileName(name) ? name : "_",
                       space == LumpSpace::Maps ? "wad" : "lmp");
}

Result<std::vector<WadPart>> partsOfWad(const NamedBlob& file) {
    WW_TRY(const std::vector<WadLump> lumps, file.bytes.empty() ? std::vector<WadLump>() : readWholeWad(file));
    std::vector<WadPart> parts;
    std::map<std::string, int> seen;
    LumpSpace space = LumpSpace::Root;
    for (std::size_t at = 0; at < lumps.size(); at += parts.back().lumps.size()) {
        const std::string name = upperCased(lumps[at].name);
        const std::size_t level = levelLength(lumps, at);
        const auto first = lumps.begin() + static_cast<std::ptrdiff_t>(at);
        WadPart& part = parts.emplace_back(
            "", std::vector(first, first + std::max<std::ptrdiff_t>(static_cast<std::ptrdiff_t>(level), 1)));
        if (name.ends_with("_START") || name.ends_with("_END")) {
            for (const auto& [prefix, marked] : kWadSpaces) {
                if (name.substr(0, name.rfind('_')) == prefix)
                    space = name.ends_with("_START") ? marked : LumpSpace::Root;
            }
            continue;
        }
        part.path = pathOfWadLump(name, level > 0 ? LumpSpace::Maps : space);
        // A later lump of one name must sort after the earlier.
        if (const int earlier = seen[part.path]++; earlier > 0)
            part.path += fmt::format("{:05}", earlier);
    }
    return parts;
}

Blob bytesOfPart(const WadPart& part) {
    return part.lumps.size() == 1 ? *part.lumps.front().bytes : Blob(encodeWad("PWAD", part.lumps));
}

Result<std::vector<WadLump>> lumpsForFile(const std::string& path, const Blob& bytes) {
    Lump lump = lumpOf(path, bytes);
    for (const auto& [name, file] : kOwnWadLumps)
        lump.name = file == path ? std::string(name) : lump.name;
    if (lump.space != LumpSpace::Maps)
        return std::vector<WadLump>{{lump.name, bytes}};
    WW_TRY(std::vector<WadLump> lumps, readWholeWad({path, bytes}));
    if (!lumps.empty() && upperCased(lumps.front().name) != lump.name)
        lumps.front().name = lump.name;
    return lumps;
}

Result<Bytes> wadWithFiles(const NamedBlob& file, FileContents wanted) {
    WW_TRY(const std::vector<WadPart> parts, partsOfWad(file));
    std::vector<WadLump> all;
    for (const WadPart& part : parts) {
        const auto entry = wanted.extract(part.path);
        if (part.path.empty() || (entry && entry.mapped() == bytesOfPart(part))) {
            all.insert(all.end(), part.lumps.begin(), part.lumps.end());
        } else if (entry) {
            WW_TRY(const auto lumps, lumpsForFile(part.path, entry.mapped()));
            all.insert(all.end(), lumps.begin(), lumps.end());
        }
    }
    for (const auto& [path, bytes] : wanted) {
        WW_CHECK(bytes.check());
        const LumpSpace space = lumpOf(path, bytes).space;
        if (space == LumpSpace::Other)
            return fail(path, "is in a folder, which a WAD cannot hold; save the mod as a PK3");
        WW_TRY(std::vector<WadLump> lumps, lumpsForFile(path, bytes));
        if (const auto marked = std::ranges::find(kWadSpaces, space, &decltype(kWadSpaces)::value_type::second);
            marked != kWadSpaces.end()) {
            lumps.insert(lumps.begin(), {fmt::format("{}_START", marked->first), Blob()});
            lumps.push_back({fmt::format("{}_END", marked->first), Blob()});
        }
        all.insert(all.end(), lumps.begin(), lumps.end());
    }
    return encodeWad(file.bytes.empty() ? "PWAD" : asText(file.bytes.view()).substr(0, 4), all);
}

}  // namespace

Result<FileContents> readPackage(const NamedBlob& file, std::vector<std::string>& notes) {
    FileContents entries;
    if (isWad(file)) {
        WW_TRY(const std::vector<WadPart> parts, partsOfWad(file));
        for (const WadPart& part : parts) {
            if (!part.path.empty())
                entries[part.path] = bytesOfPart(part);
        }
        return entries;
    }
    WW_TRY(const ZipArchive archive, ZipArchive::fromBytes(file));
    std::size_t total = 0;
    for (const auto& [name, size] : archive.sizes()) {
        if (size > kMaxFileBytes)
            return fail(file.name + "/" + name, fmt::format("has {} bytes, over the limit of {}", size, kMaxFileBytes));
        if (total += size; total > kMaxModBytes)
            return fail(file.name, fmt::format("unpacks to more than the limit of {} bytes", kMaxModBytes));
        entries[name] = archive.deferred(name);
    }
    std::ranges::copy(archive.notes(), std::back_inserter(notes));
    return entries;
}

Result<Bytes> packageWith(const NamedBlob& file, const FileContents& wanted) {
    if (isWad(file))
        return wadWithFiles(file, wanted);
    std::vector<std::string> notes;
    WW_TRY(const FileContents found, file.bytes.empty() ? FileContents() : readPackage(file, notes));
    std::vector<NamedBlob> put;
    for (const auto& [name, bytes] : wanted) {
        if (const auto there = found.find(name); there == found.end() || there->second != bytes) {
            WW_CHECK(bytes.check());
            put.push_back({name, bytes});
        }
    }
    std::vector<std::string> removed;
    for (const auto& [name, bytes] : found) {
        if (!wanted.contains(name))
            removed.push_back(name);
    }
    return file.bytes.empty() ? writeZip(put) : updateZip(file, put, removed);
}

Result<> checkReadable(const FileContents& entries) {
    for (const auto& [name, bytes] : entries)
        WW_CHECK(bytes.check());
    return {};
}

}  // namespace ww
