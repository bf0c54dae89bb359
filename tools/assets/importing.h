#pragma once

#include "formats/exchange/imf.h"
#include "tools/assets/shelf.h"

namespace ww {

struct ImportOptions {
    bool darkTwin = false;       ///< A wall also gives the page of its east and west faces.
    bool cornerIsClear = false;  ///< In a sprite with no transparency, the colour of the top left pixel stands for it.
    int musicRate = kMusicRate;  ///< The ticks a second that a track was written for.

    bool operator==(const ImportOptions&) const = default;
};

/// A file and where it is to go.
struct ImportRequest {
    Path path;
    Shelf shelf = Shelf::Walls;
    std::optional<int> number;  ///< Empty to add it.
};

struct Converted {
    Asset asset;
    std::optional<Asset> twin;
    bool lacksTransparency = false;  ///< A sprite's file has none.
    bool unchanged = false;          ///< The place holds the same already.
    std::vector<std::string> notes;  ///< Sentences on what the conversion did.
    std::vector<std::string> warnings;
};

struct Import {
    ImportRequest request;
    Result<Converted> converted;
};

/// Whether a shelf takes files with this one's extension.
[[nodiscard]] bool takesFile(Shelf shelf, const Path& path);

/// Reads a file and converts it, changing nothing.
[[nodiscard]] Import prepareImport(const Project& project, const ImportRequest& request, const ImportOptions& options);

/// Where the files of a folder go. One named as on export, such as "wall-012.png", replaces that asset of any of
/// `shelves`; "012.png" replaces that of `current`; any other that `current` takes is added to it.
[[nodiscard]] std::vector<ImportRequest> requestsForFolder(const GameSet& set, const Path& folder,
                                                           std::span<const Shelf> shelves, Shelf current);

/// Makes the changes of those that were converted, and returns their places. A wall's twin gives way to a file of its
/// own.
[[nodiscard]] Result<std::vector<AssetPlace>> applyImports(Project& project, const std::vector<Import>& imports);

}  // namespace ww
