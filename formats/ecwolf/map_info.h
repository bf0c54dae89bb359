#pragma once

#include "formats/ecwolf/script_files.h"

#include <map>

namespace ww {

/// Each key of a block, in small letters, with its values as they would be written. A key may come several times.
using MapInfoKeys = std::vector<std::pair<std::string, std::vector<std::string>>>;

/// The values that a key was last given. Null if there is no such key.
[[nodiscard]] const std::vector<std::string>* findKey(const MapInfoKeys& keys, std::string_view key);
/// The first of them as text, or nothing.
[[nodiscard]] std::string textOfKey(const MapInfoKeys& keys, std::string_view key);

struct MapInfoLevel {
    std::string lump;  ///< In capitals.
    std::string title;
    MapInfoKeys keys;  ///< After those of the defaults that were in force.
    std::string file;
    int line = 0;
    std::size_t titleBegin = 0;  ///< Where its title is in the file, or would go.
    std::size_t titleEnd = 0;
};

struct MapInfo {
    std::vector<MapInfoLevel> levels;   ///< In the order in which they are first named.
    std::vector<std::string> episodes;  ///< The lump that each starts at.
    MapInfoKeys game;
    MapInfoKeys defaults;  ///< For a level that is added at the end.

    [[nodiscard]] const MapInfoLevel* find(std::string_view lump) const;
};

/// Titles that are to be looked up come from the mod's LANGUAGE.
[[nodiscard]] MapInfo readMapInfo(ScriptFiles& files);
[[nodiscard]] std::string formatMapInfoBlock(std::string_view heading, const MapInfoKeys& keys);

}  // namespace ww
