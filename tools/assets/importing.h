#pragma once

#include "formats/exchange/imf.h"
#include "formats/exchange/png.h"
#include "tools/assets/shelf.h"
#include "tools/assets/song_import.h"
#include "tools/pixels/matching.h"

namespace ww {

struct ImportOptions {
    bool darkTwin = false;       ///< A wall also gives the page of its east and west faces.
    bool cornerIsClear = false;  ///< In a sprite with no transparency, the colour of the top left pixel stands for it.
    bool keepSize = false;       ///< Art of another size than its place is not scaled. See Fit.
    int musicRate = kMusicRate;  ///< The ticks a second that a track was written for.
    Matching matching;
    Arranging arranging;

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
    bool misfit = false;             ///< The file has another size than its place.
    bool isApproximate = false;      ///< The palette lacks some of its colours.
    bool unchanged = false;          ///< The place holds the same already.
    std::vector<std::string> notes;  ///< Sentences on what the conversion did.
    std::vector<std::string> warnings;
};

struct Import {
    ImportRequest request;
    Result<Converted> converted;
    /// For MIDI or a capture, even one that is too large, so that the user can make it fit.
    std::optional<ImportedSong> song;
};

/// Whether a shelf takes files with this one's extension.
[[nodiscard]] bool takesFile(Shelf shelf, const Path& path);

/// Reads a file and converts it, changing nothing.
[[nodiscard]] Import prepareImport(const Project& project, const ImportRequest& request, const ImportOptions& options);

/// The same for a picture that has been read, such as a cell of a sheet.
[[nodiscard]] Import prepareImport(const Project& project, const ImportRequest& request, const PngPicture& picture,
                                   const ImportOptions& options);

/// The same for several. Among them, a file that its place holds already is left so whatever the options, which lets a
/// folder of exported files come back with a few new ones in it.
[[nodiscard]] std::vector<Import> prepareImports(const Project& project, const std::vector<ImportRequest>& requests,
                                                 const ImportOptions& options);

/// Where files go. One named as on export, such as "wall-012.png", replaces that asset of any of `shelves`; "012.png"
/// replaces that of `current`; any other that `current` takes is added to it. A folder stands for the files in it.
[[nodiscard]] std::vector<ImportRequest> requestsForFiles(const GameSet& set, const std::vector<Path>& paths,
                                                          std::span<const Shelf> shelves, Shelf current);

/// Makes the changes of those that were converted, and returns their places. A wall's twin gives way to a file of its
/// own.
[[nodiscard]] Result<std::vector<AssetPlace>> applyImports(Project& project, const std::vector<Import>& imports);

}  // namespace ww
