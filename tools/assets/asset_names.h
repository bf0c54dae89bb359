// The names that a mod gives its assets, which it keeps in its definitions.
#pragma once

#include "engine/rules/definitions.h"
#include "tools/assets/renumbering.h"

namespace ww {

/// By number. Effects and music have none here, since the definitions name all of those.
[[nodiscard]] AssetNames::ByNumber givenNamesOn(const Definitions& definitions, Shelf shelf);

/// An empty name brings back the one that follows from the asset's use.
[[nodiscard]] Result<> renameAsset(Project& project, AssetPlace place, const std::string& name);
/// Has names follow their assets.
[[nodiscard]] Result<> moveAssetNames(Project& project, Shelf shelf, const Renumbering& renumbering);

/// The number by which definitions know one of the set's sprites, if they have one for it.
[[nodiscard]] std::optional<int> spriteNumberOf(const Project& project, int index);

}  // namespace ww
