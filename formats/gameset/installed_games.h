#pragma once

#include "formats/gameset/set_location.h"

namespace ww {

/// Where to look for installed games. None need exist.
struct InstallPlaces {
    std::vector<Path> steamFolders;  ///< Steam's own, each of which lists its other libraries.
    std::vector<Path> shelves;       ///< Folders that hold a folder for each game, such as "GOG Games".
    std::vector<Path> gameFolders;

    /// Those of Steam, GOG and the Linux ports, for this user on this system.
    [[nodiscard]] static InstallPlaces usual();
};

[[nodiscard]] std::vector<SetLocation> findInstalledGames(const InstallPlaces& places = InstallPlaces::usual());

/// Whether a shop put this set here, and would undo any change to it on its next update or repair.
[[nodiscard]] bool isInstalledGame(const SetLocation& set, const InstallPlaces& places = InstallPlaces::usual());

/// The libraries that Steam's libraryfolders.vdf lists, in its old form or its new.
[[nodiscard]] std::vector<std::string> parseSteamLibraries(std::string_view text);

}  // namespace ww
