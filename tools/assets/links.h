#pragma once

#include "tools/assets/importing.h"
#include "tools/assets/renumbering.h"

namespace ww {

/// An asset that follows a source file. The settings keep it under a key such as "wall/12 twin".
struct SourceLink {
    AssetPlace place;
    Path path;  ///< Absolute.
    ImportOptions options;
};

/// Those whose asset the set has, and whose file is of a type that it takes.
[[nodiscard]] std::vector<SourceLink> linksOf(const Project& project);
[[nodiscard]] std::optional<SourceLink> findLink(const Project& project, AssetPlace place);

/// Once the project has a folder, the path is kept relative to it.
void setLink(Project& project, const SourceLink& link);
void removeLink(Project& project, AssetPlace place);
/// If this is the dark twin of a linked wall, it no longer follows that wall's file.
void leaveTwinLink(Project& project, AssetPlace place);
/// Has links follow their assets.
void moveLinks(Project& project, AssetKind kind, const Renumbering& renumbering);

/// Reads the file again. False if the asset is the same already.
[[nodiscard]] Result<bool> reloadLink(Project& project, const SourceLink& link);

}  // namespace ww
