#include "formats/gameset/installed_games.h"

#include "formats/base/disk.h"
#include "formats/base/text.h"
#include "formats/base/text_file.h"
#include "formats/storage/system.h"

#include <cstdlib>
#include <set>

namespace ww {
namespace {

std::string lowerName(const Path& path) {
    return lowerCased(toUtf8(path.filename()));
}

/// A folder's entry of this name in any letter case, or else an empty path.
Path entryCalled(const Path& folder, std::string_view name) {
    const auto entries = entriesOf(folder);
    const auto found = std::ranges::find(entries, name, lowerName);
    return found == entries.end() ? Path() : *found;
}

std::vector<Path> steamShelves(const Path& steam) {
    constexpr std::size_t kLongestList = 1 << 20;
    const Path apps = entryCalled(steam, "steamapps");
    std::vector<Path> shelves{entryCalled(apps, "common")};
    const Bytes list = readFile(entryCalled(apps, "libraryfolders.vdf"), kLongestList).value_or(Bytes());
    for (const std::string& library : parseSteamLibraries(decodeText(asText(list), {}).value_or("")))
        shelves.push_back(entryCalled(entryCalled(pathFromUtf8(library), "steamapps"), "common"));
    return shelves;
}

/// The folder itself, and those in which the shops put the data and Spear's missions.
void addDataFolders(const Path& folder, int depth, std::vector<Path>& folders) {
    folders.push_back(folder);
    for (const Path& entry : depth > 0 ? entriesOf(folder) : std::vector<Path>()) {
        for (const std::string_view name : {"base", "data", "game", "wolfenstein 3d", "m1", "m2", "m3"}) {
            if (lowerName(entry) == name)
                addDataFolders(entry, depth - 1, folders);
        }
    }
}

std::vector<Path> installedDataFolders(const InstallPlaces& places) {
    std::vector<Path> shelves = places.shelves;
    for (const Path& steam : places.steamFolders) {
        const auto libraries = steamShelves(steam);
        shelves.insert(shelves.end(), libraries.begin(), libraries.end());
    }
    std::vector<Path> folders;
    for (const Path& game : places.gameFolders)
        addDataFolders(game, 2, folders);
    for (const Path& shelf : shelves) {
        for (const Path& game : entriesOf(shelf)) {
            if (lowerName(game).starts_with("wolfenstein 3") || lowerName(game).starts_with("spear of destiny"))
                addDataFolders(game, 2, folders);
        }
    }

    // Steam on Linux is reached through several links.
    std::set<Path> seen;
    std::erase_if(folders,
                  [&](const Path& folder) { return !isThere(folder) || !seen.insert(realPath(folder)).second; });
    return folders;
}

Path pathInEnvironment(const char* name) {
    const char* value = std::getenv(name);
    return value ? pathFromUtf8(value) : Path();
}

}  // namespace

InstallPlaces InstallPlaces::usual() {
    InstallPlaces places{
        .steamFolders = {registryPath(L"Software\\Valve\\Steam", L"SteamPath"),
                         registryPath(L"Software\\Wow6432Node\\Valve\\Steam", L"InstallPath")},
        .gameFolders = {"/usr/share/games/wolf3d", "/usr/local/share/games/wolf3d"},
    };
    for (const std::wstring product : {L"1778420505", L"1441705046", L"1441705126"})
        places.gameFolders.push_back(registryPath(L"Software\\Wow6432Node\\GOG.com\\Games\\" + product, L"Path"));
    if (const Path programs = pathInEnvironment("ProgramFiles(x86)"); !programs.empty()) {
        places.steamFolders.push_back(programs / "Steam");
        places.shelves.insert(places.shelves.end(),
                              {programs / "GOG Galaxy/Games", programs.root_path() / "GOG Games"});
    }
    if (const Path data = pathInEnvironment("XDG_DATA_HOME"); !data.empty())
        places.steamFolders.push_back(data / "Steam");
    if (const Path home = pathInEnvironment("HOME"); !home.empty()) {
        for (const char* steam : {".local/share/Steam", ".steam/steam", "Library/Application Support/Steam",
                                  ".var/app/com.valvesoftware.Steam/.local/share/Steam"})
            places.steamFolders.push_back(home / steam);
        for (const char* shelf : {"GOG Games", "Games/Heroic", ".wine/drive_c/GOG Games"})
            places.shelves.push_back(home / shelf);
    }
    return places;
}

std::vector<SetLocation> findInstalledGames(const InstallPlaces& places) {
    std::vector<SetLocation> games;
    for (const Path& folder : installedDataFolders(places)) {
        for (SetLocation& set : findSets(folder).value_or(std::vector<SetLocation>())) {
            if (set.container == absolutePath(folder))
                games.push_back(std::move(set));
        }
    }
    return games;
}

bool isInstalledGame(const SetLocation& set, const InstallPlaces& places) {
    // GOG installs wherever it is told to, but leaves its mark there.
    const auto isGogsMark = [](const Path& entry) { return lowerName(entry).starts_with("goggame-"); };
    if (std::ranges::any_of(entriesOf(set.container), isGogsMark))
        return true;
    return std::ranges::any_of(installedDataFolders(places),
                               [&](const Path& folder) { return isSameFile(folder, set.container); });
}

std::vector<std::string> parseSteamLibraries(std::string_view text) {
    std::vector<std::string> libraries;
    std::optional<std::string> key;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '{' || text[at] == '}')
            key.reset();
        if (text[at] != '"')
            continue;
        std::string quoted;
        for (++at; at < text.size() && text[at] != '"'; ++at)
            quoted += text[at] == '\\' && at + 1 < text.size() ? text[++at] : text[at];
        if (!key) {
            key = std::move(quoted);
            continue;
        }
        // The old form numbers its paths. The new has numbered keys too, for games, but their values are numbers.
        const bool isNumbered = key->find_first_not_of("0123456789") == std::string::npos;
        if ((isNumbered || lowerCased(*key) == "path") && quoted.find_first_of("/\\") != std::string::npos)
            libraries.push_back(std::move(quoted));
        key.reset();
    }
    return libraries;
}

}  // namespace ww
