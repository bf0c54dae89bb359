#include "formats/gameset/data_files.h"

#include "formats/base/disk.h"
#include "formats/base/limits.h"
#include "formats/base/safe_name.h"
#include "formats/base/text.h"
#include "formats/storage/zip.h"

#include <fmt/format.h>
#include <set>

namespace ww {
namespace {

constexpr std::array<std::string_view, 9> kFileStems{"MAPHEAD", "GAMEMAPS", "MAPTEMP",  "VSWAP", "VGADICT",
                                                     "VGAHEAD", "VGAGRAPH", "AUDIOHED", "AUDIOT"};

bool belongsToSet(const std::string& name, const std::string& extension) {
    return isCompanionFile(name) || (roleOfFile(name) && extensionOfFile(name) == extension);
}

Result<> countAgainstLimit(std::size_t& total, std::size_t size, const std::string& file) {
    if (size > kMaxSetBytes - total)
        return fail(file, fmt::format("has {} bytes, which takes its set over the limit of {}", size, kMaxSetBytes));
    total += size;
    return {};
}

Result<FileContents> readFromArchive(const SetLocation& location) {
    WW_TRY(const auto archive, ZipArchive::open(location.container));
    FileContents contents;
    std::size_t total = 0;
    for (const auto& [entry, size] : archive.sizes()) {
        const std::string name = entry.substr(entry.rfind('/') + 1);
        if (entry != location.subfolder + name || !belongsToSet(name, location.extension))
            continue;
        WW_CHECK(countAgainstLimit(total, size, toUtf8(location.container) + "/" + entry));
        contents[name] = {};
    }
    for (auto& [name, bytes] : contents) {
        WW_TRY(Bytes read, archive.read(location.subfolder + name));
        bytes = Blob(std::move(read));
    }
    return contents;
}

}  // namespace

const std::vector<std::vector<FileRole>>& fileFamilies() {
    using enum FileRole;
    static const std::vector<std::vector<FileRole>> kFamilies{
        {MapHead, GameMaps, MapTemp}, {Swap}, {VgaDict, VgaHead, VgaGraph}, {AudioHead, AudioData}};
    return kFamilies;
}

std::string_view fileStem(FileRole role) {
    return kFileStems[static_cast<std::size_t>(role)];
}

std::optional<FileRole> roleOfFile(std::string_view name) {
    const auto stem = std::ranges::find(kFileStems, upperCased(name.substr(0, name.rfind('.'))));
    return stem == kFileStems.end() || isCompanionFile(name)
               ? std::nullopt
               : std::optional(static_cast<FileRole>(stem - kFileStems.begin()));
}

std::string extensionOfFile(std::string_view name) {
    const auto dot = name.rfind('.');
    return dot == std::string_view::npos ? std::string() : upperCased(name.substr(dot + 1));
}

bool isLookalikeExtension(std::string_view extension) {
    constexpr std::array<std::string_view, 13> kOtherFiles{"BAK", "TXT", "MD",  "DOC", "ZIP", "EXE", "PNG",
                                                           "BMP", "WAV", "TMP", "H",   "C",   "EQU"};
    return std::ranges::find(kOtherFiles, extension) != kOtherFiles.end();
}

bool isCompanionFile(std::string_view name) {
    return name == kSettingsFileName || name == kDefinitionsFileName || isAdoptedFile(name);
}

bool isAdoptedFile(std::string_view name) {
    const std::string extension = extensionOfFile(name);
    return (extension == "WMC" || extension == "PAL") && isSafeFileName(name) && !name.starts_with('.');
}

bool isPaletteNameFor(std::string_view name, std::string_view extension) {
    return upperCased(name) == upperCased(extension) + ".PAL";
}

Result<FileContents> readSetContents(const LockedFolder& folder, const std::string& extension) {
    WW_TRY(auto files, folder.files());
    std::erase_if(files, [&](const auto& file) { return !belongsToSet(file.first, extension); });
    std::size_t total = 0;
    for (const auto& [name, path] : files) {
        WW_CHECK(countAgainstLimit(total, factsOf(path).size, toUtf8(path)));
    }
    FileContents contents;
    for (const auto& [name, path] : files) {
        WW_TRY(Bytes bytes, readFile(path));
        contents[name] = Blob(std::move(bytes));
    }
    return contents;
}

Result<FileContents> readSetContents(const SetLocation& location) {
    if (location.isArchive)
        return readFromArchive(location);
    const FileOperations operations;
    return readSetContents(LockedFolder(location.container, operations), location.extension);
}

std::vector<std::string> differingNames(const FileContents& a, const FileContents& b) {
    std::set<std::string> names;
    for (const auto& [one, other] : {std::pair{&a, &b}, std::pair{&b, &a}}) {
        for (const auto& [name, bytes] : *one) {
            if (!other->contains(name) || other->at(name) != bytes)
                names.insert(name);
        }
    }
    return {names.begin(), names.end()};
}

DataFiles dataFilesOf(const FileContents& contents) {
    DataFiles files;
    for (const auto& [name, bytes] : contents) {
        if (const auto role = roleOfFile(name))
            files.try_emplace(*role, NamedBlob{name, bytes});
    }
    return files;
}

}  // namespace ww
