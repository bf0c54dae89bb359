#pragma once

#include "engine/rules/edition.h"
#include "formats/gameset/data_files.h"
#include "tools/content/assets.h"

#include <map>

namespace ww {

/// Where one asset comes from. Names are relative to the manifest's folder, and empty where there is no such file.
struct SourceEntry {
    std::string file;
    /// The asset's own bytes, where converting `file` would lay them out differently. Used until `file` is edited.
    std::string original;
    std::string compressed;  ///< The same for a graphic's compressed bytes.
    Asset asset;             ///< What the files do not say. Its data counts only if there is no `file`.

    bool operator==(const SourceEntry&) const = default;
};

/// All that `pack` needs to know besides the files that it names (docs/exchange.md).
struct Manifest {
    std::string extension;
    Edition edition = Edition::Registered;  ///< Whose palette the pictures are in.
    std::vector<std::string> dataFiles;     ///< How the set spells its files' names.
    std::vector<std::string> companions;    ///< Settings and definitions, which are copied as they are.
    std::string home;  ///< The way to the folder from which the settings' relative paths start, if they have any.
    Blob palette;      ///< Red, green and blue for each colour, if a base mod has changed the game's.

    MapVariant mapVariant;
    std::map<int, std::string> maps;  ///< By slot.

    int artSize = kOriginalArtSize;
    int pageAlignment = 512;
    bool padsEnd = true;
    std::string soundPages;  ///< A VSWAP of sounds alone, where they were not cut into pages in the usual way.
    std::string dictionary;
    Blob audioTrailer;
    std::map<AssetKind, std::vector<SourceEntry>> assets;  ///< All the kinds of a family, or none of them.

    /// Every file that it names in its folder.
    [[nodiscard]] std::vector<std::string> sourceNames() const;

    bool operator==(const Manifest&) const = default;
};

/// The manifest's list of a kind, and the folder of its files.
[[nodiscard]] std::string_view assetListName(AssetKind kind);

/// `before` is the text that this replaces, if any. It stays if it says the same, and otherwise its comments do.
[[nodiscard]] std::string formatManifest(const Manifest& manifest, std::string_view before = {});
/// Refuses any name that would lead outside its folder.
[[nodiscard]] Result<Manifest> parseManifest(const NamedBlob& file);

}  // namespace ww
