#include "formats/gameset/set_location.h"

#include "formats/base/disk.h"
#include "formats/base/json_file.h"
#include "formats/base/text.h"
#include "formats/base/text_file.h"
#include "formats/gameset/data_files.h"
#include "formats/storage/zip.h"

#include <fmt/format.h>

#include <fstream>
#include <nlohmann/json.hpp>

namespace ww {
namespace {

using Locations = std::vector<SetLocation>;

/// Groups the data files among `names`, which in a zip start with their folders.
template <typename Files>
Locations groupIntoSets(const Path& container, bool isArchive, const Files& files) {
    std::map<std::pair<std::string, std::string>, std::vector<std::string>> groups;
    for (const auto& file : files) {
        const std::string& entry = file.first;
        const auto nameAt = entry.rfind('/') + 1;
        const std::string name = entry.substr(nameAt);
        const std::string subfolder = entry.substr(0, nameAt);
        if (roleOfFile(name) && subfolder.find(kPrivateFolderName) == std::string::npos)
            groups[{subfolder, extensionOfFile(name)}].push_back(name);
    }
    Locations sets;
    for (auto& [key, names] : groups)
        sets.push_back({container, isArchive, key.first, key.second, std::move(names)});
    return sets;
}

/// An editor's backup or a note called VSWAP.TXT is no reason to ask which set is meant.
Locations withoutLookalikes(Locations sets) {
    const auto isLookalike = [](const SetLocation& set) { return isLookalikeExtension(set.extension); };
    if (!std::ranges::all_of(sets, isLookalike))
        std::erase_if(sets, isLookalike);
    return sets;
}

Result<Locations> setsInFolder(const Path& folder) {
    const FileOperations operations;
    WW_TRY(const auto files, LockedFolder(folder, operations).files());
    return groupIntoSets(folder, false, files);
}

Locations sourcesAsSets(const Path& folder) {
    auto sources = sourcesIn(folder);
    return sources ? Locations{std::move(*sources)} : Locations();
}

/// Deep enough for Steam's "Wolfenstein 3D/base/m1".
Locations setsInSubfolders(const Path& folder, int depth = 2) {
    Locations sets;
    for (const Path& subfolder : entriesOf(folder)) {
        if (!isFolder(subfolder) || toUtf8(subfolder.filename()).starts_with('.'))
            continue;
        for (const Locations& found : {setsInFolder(subfolder).value_or(Locations()), sourcesAsSets(subfolder),
                                       depth > 1 ? setsInSubfolders(subfolder, depth - 1) : Locations()})
            sets.insert(sets.end(), found.begin(), found.end());
    }
    return sets;
}

/// Whether a file with this path in a zip or folder makes that an ECWolf mod.
bool marksEcWolfMod(std::string_view path) {
    const std::string name = lowerCased(path);
    const std::string stem = name.substr(0, name.rfind('.'));
    return (name.starts_with("maps/") && name.ends_with(".wad")) || stem == "mapinfo" || stem == "zmapinfo" ||
           stem == "decorate";
}

bool isEcWolfFolder(const Path& folder) {
    return std::ranges::any_of(entriesOf(folder), [](const Path& entry) {
        const std::string name = lowerCased(toUtf8(entry.filename()));
        const auto isLevel = [](const Path& file) { return marksEcWolfMod("maps/" + toUtf8(file.filename())); };
        return name == "maps" ? std::ranges::any_of(entriesOf(entry), isLevel) : marksEcWolfMod(name);
    });
}

/// `inside` is empty, a folder of the zip or a data file in it.
Result<Locations> setsInArchive(const Path& file, std::string inside) {
    WW_TRY(const auto archive, ZipArchive::open(file));
    Locations sets = groupIntoSets(file, true, archive.sizes());
    const bool isPk3 = extensionOfFile(toUtf8(file.filename())) == "PK3";
    if (inside.empty() && (isPk3 || sets.empty()) &&
        ((isPk3 && sets.empty()) ||
         std::ranges::any_of(archive.sizes(), [](const auto& entry) { return marksEcWolfMod(entry.first); })))
        return Locations{ecWolfLocation(file, true)};
    if (inside.empty())
        return withoutLookalikes(std::move(sets));
    std::ranges::replace(inside, '\\', '/');
    std::erase_if(sets, [&](const SetLocation& set) {
        const auto isNamed = [&](const std::string& name) { return set.subfolder + name == inside; };
        return set.subfolder != inside + "/" && std::ranges::none_of(set.fileNames, isNamed);
    });
    return sets;
}

bool fileStartsWith(const Path& file, std::string_view magic) {
    std::string start(magic.size(), '\0');
    std::ifstream(openablePath(file), std::ios::binary).read(start.data(), std::ssize(start));
    return start == magic;
}

Result<Locations> setsAt(const Path& path) {
    if (isFolder(path)) {
        WW_TRY(const Locations own, setsInFolder(path));
        Locations sets = withoutLookalikes(own);
        if (const auto sources = sourcesIn(path);
            sources && (sets.empty() || isLookalikeExtension(sets.front().extension)))
            return Locations{*sources};
        if (isEcWolfFolder(path) && (sets.empty() || isLookalikeExtension(sets.front().extension)))
            return Locations{ecWolfLocation(path, false)};
        if (!sets.empty())
            return sets;
        // Sources that lie beside the set which was packed from them are no reason to ask which is meant.
        sets = withoutLookalikes(setsInSubfolders(path));
        if (!std::ranges::all_of(sets, &SetLocation::isSources))
            std::erase_if(sets, [](const SetLocation& set) { return set.isSources; });
        return sets;
    }
    if (const auto sources = path.filename() == kManifestFileName ? sourcesIn(path.parent_path()) : std::nullopt)
        return Locations{*sources};
    Path file = path;
    while (!isThere(file) && file.has_relative_path())
        file = file.parent_path();
    if (isFile(file) && fileStartsWith(file, "PK") &&
        (!roleOfFile(toUtf8(file.filename())) || extensionOfFile(toUtf8(file.filename())) == "ZIP"))
        return setsInArchive(file, file == path ? std::string() : toUtf8(path.lexically_relative(file)));

    const std::string name = toUtf8(path.filename());
    if (isFile(path) && !roleOfFile(name)) {
        if (fileStartsWith(path, "PWAD") || fileStartsWith(path, "IWAD"))
            return Locations{ecWolfLocation(path, true)};
        if (marksEcWolfMod(name))
            return Locations{ecWolfLocation(path.parent_path(), false)};
    }
    if (roleOfFile(name) && isFolder(path.parent_path())) {
        WW_TRY(Locations sets, setsInFolder(path.parent_path()));
        std::erase_if(sets, [&](const SetLocation& set) {
            return std::ranges::none_of(set.fileNames,
                                        [&](const std::string& own) { return upperCased(own) == upperCased(name); });
        });
        if (!sets.empty())
            return sets;
    }
    return fail(toUtf8(path), file == path
                                  ? "is neither a zip nor one of a game's data files, such as GAMEMAPS or VSWAP"
                                  : "there is no such file or folder");
}

}  // namespace

Path SetLocation::path() const {
    if (fileNames.empty() || isEcWolf)
        return container;
    // The maps, if it has any, since that is the file that people know a set by.
    return container / pathFromUtf8(subfolder + std::ranges::min(fileNames, {}, [](const std::string& name) {
                                        return std::pair(roleOfFile(name) != FileRole::GameMaps, roleOfFile(name));
                                    }));
}

Path SetLocation::folder() const {
    return isArchive ? container.parent_path() : container;
}

std::string SetLocation::name() const {
    return toUtf8(isArchive ? container.stem() : container.filename());
}

bool SetLocation::isSameSet(const SetLocation& other) const {
    return isSources == other.isSources && isEcWolf == other.isEcWolf && (isSources || extension == other.extension) &&
           subfolder == other.subfolder && isSameFile(container, other.container);
}

std::optional<SetLocation> sourcesIn(const Path& folder) {
    const auto manifest = readNamedFile(folder / kManifestFileName);
    const std::string text = manifest ? jsonTextOf(asText(manifest->bytes.view())) : "";
    // Not by parsing, so that a manifest with a mistake in it gets a message about that.
    if (text.find("wolfwrightSources") == std::string::npos)
        return std::nullopt;
    const nlohmann::json json = parseJsonFile(*manifest).value_or(nlohmann::json());
    const auto extension = json.find("extension");
    return SetLocation{
        .container = absolutePath(folder),
        .extension = extension != json.end() && extension->is_string() ? upperCased(extension->get<std::string>()) : "",
        .fileNames = {std::string(kManifestFileName)},
        .isSources = true};
}

SetLocation ecWolfLocation(const Path& container, bool isArchive) {
    return {.container = container, .isArchive = isArchive, .extension = "WL6", .isEcWolf = true};
}

Result<Locations> findSets(const Path& path) {
    if (path.empty())
        return fail("no set was named");
    WW_TRY(Locations sets, setsAt(absolutePath(path)));
    if (sets.empty())
        return fail(toUtf8(path),
                    "holds no game data: no MAPHEAD, GAMEMAPS, VSWAP, VGAGRAPH or AUDIOT, and no sources");
    return sets;
}

Result<SetLocation> findOneSet(const Path& path) {
    WW_TRY(Locations sets, findSets(path));
    if (sets.size() == 1)
        return std::move(sets.front());
    std::string list;
    for (const SetLocation& set : sets)
        list +=
            fmt::format("\n  {}  ({}, {})", toUtf8(set.path()), set.extension, counted(set.fileNames.size(), "file"));
    return fail(toUtf8(path), fmt::format("holds {} sets. Name one by any of its files:{}", sets.size(), list));
}

}  // namespace ww
