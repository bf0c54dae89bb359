#pragma once

#include "formats/exchange/level.h"
#include "tools/project/project.h"

// Other editors' and engines' files, in and out of a project. Notes are sentences on what could not be carried over.
namespace ww {

enum class LevelFormat : std::uint8_t { Wdc, Wad, Pk3, Tmx, Floor, Text };

struct LevelFormatInfo {
    LevelFormat format;
    std::string_view title;
    std::string_view extensions;  ///< With spaces between, the usual one first.
    bool holdsSeveral = false;
};

inline constexpr std::array<LevelFormatInfo, 6> kLevelFormats{{
    {LevelFormat::Wdc, "WDC maps", "map", true},
    {LevelFormat::Wad, "ECWolf WAD", "wad", true},
    {LevelFormat::Pk3, "ECWolf PK3", "pk3", true},
    {LevelFormat::Tmx, "Tiled map", "tmx"},
    {LevelFormat::Floor, "MapEdit floor", "flr out floor"},
    {LevelFormat::Text, "Text map", "txt"},
}};

/// By extension.
[[nodiscard]] Result<LevelFormatInfo> levelFormatOf(const Path& path);

/// A file with an unknown extension is known by its first bytes or, for a floor, its size.
[[nodiscard]] Result<std::vector<Level>> readLevels(const Path& path, std::vector<std::string>& notes);

/// Where each level goes: from `firstSlot` on if that is given, else to the slot that it names, else to a free one.
[[nodiscard]] std::vector<int> slotsForLevels(const GameSet& set, const std::vector<Level>& levels,
                                              std::optional<int> firstSlot);

/// A replaced map keeps the name and planes that its level does not give, and loses its silenced findings.
/// On failure nothing changes.
[[nodiscard]] Result<> placeLevels(Project& project, const std::vector<Level>& levels, const std::vector<int>& places,
                                   std::vector<std::string>& notes);

/// Writes the maps of these slots. A Tiled map gets a picture of each of its tilesets beside it.
[[nodiscard]] Result<> exportLevels(const Project& project, const std::vector<int>& chosen, const Path& path,
                                    std::vector<std::string>& notes);

/// Writes them as UWMF levels, into a WAD or a PK3.
[[nodiscard]] Result<> exportUwmf(const Project& project, const std::vector<int>& chosen, const Path& path,
                                  std::vector<std::string>& notes);

/// Whether the name is that of WDC's or MapEdit's definitions.
[[nodiscard]] bool isDefinitionsFile(const Path& path);
/// Adds its codes to the mod's own definitions, and gives a sentence on how many there were.
[[nodiscard]] Result<std::string> importDefinitions(Project& project, const Path& path);

}  // namespace ww
