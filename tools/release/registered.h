#pragma once

#include "tools/content/assets.h"
#include "tools/project/project.h"

namespace ww {

/// What of id's registered games some files of a mod hold.
struct RegisteredPieces {
    std::map<FileRole, std::string> wholeFiles;    ///< The main file of a family, and the release that it is from.
    std::vector<int> maps;                         ///< Slots.
    std::map<AssetKind, std::vector<int>> assets;  ///< By number.

    /// A sentence for each file and each kind of piece.
    [[nodiscard]] std::vector<std::string> describe(const DataFiles& files) const;
};

/// `files` are those of the project that would go out.
[[nodiscard]] RegisteredPieces findRegisteredPieces(const Project& project, const DataFiles& files);

/// Empties the slots of the maps, and puts the starter set's assets in place of the others.
[[nodiscard]] Result<> removeRegisteredPieces(Project& project, const RegisteredPieces& pieces);

}  // namespace ww
