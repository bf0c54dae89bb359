#pragma once

#include "engine/rules/edition.h"
#include "formats/base/files.h"
#include "formats/base/grid.h"

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ww {

/// A finding of the checker that the mapper has chosen to live with.
struct SilencedFinding {
    std::optional<int> slot;  ///< Empty for every map.
    std::string rule;
    std::optional<TilePos> place;  ///< Empty for anywhere.

    bool operator==(const SilencedFinding&) const = default;
};

/// What a mod keeps in its wolfwright.json. Paths are UTF-8, absolute or relative to the mod's folder.
struct ProjectSettings {
    std::string base;                ///< The base game. Change it through Project::setBase.
    std::optional<Edition> edition;  ///< For a mod whose files do not tell. Change it through Project::setEdition.
    std::string target;  ///< The checker's name for the engine that the mod is made for. Empty for the default.
    std::vector<SilencedFinding> silenced;
    std::map<std::string, std::string> links;  ///< From an asset, such as "wall/12", to its source file.
    std::string title;                         ///< For its release.
    std::string author;
    std::string otherFields;  ///< A JSON object of what this version does not know, or empty.

    /// With no slot, the finding is of the whole set.
    [[nodiscard]] bool isSilenced(std::optional<int> slot, std::string_view rule, std::optional<TilePos> place) const;

    bool operator==(const ProjectSettings&) const = default;
};

[[nodiscard]] Result<ProjectSettings> parseSettings(std::string_view json, const std::string& fileName);
[[nodiscard]] std::string formatSettings(const ProjectSettings& settings);

/// The text of a settings file that was `before`, with its comments. Empty if there is nothing to keep.
[[nodiscard]] std::string settingsText(const ProjectSettings& settings, std::string_view before);

/// A path of the settings, leading from the folder `to` to where it led from `from`. With no `to` it becomes absolute.
[[nodiscard]] std::string movedPath(const std::string& path, const Path& from, const Path& to);
/// The same for all of them.
[[nodiscard]] ProjectSettings movedSettings(ProjectSettings settings, const Path& from, const Path& to);

}  // namespace ww
