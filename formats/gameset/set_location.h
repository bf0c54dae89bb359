#pragma once

#include "formats/base/disk.h"

#include <optional>
#include <tuple>

namespace ww {

/// Where one set's files are.
struct SetLocation {
    Path container;  ///< A folder or a zip. Absolute.
    bool isArchive = false;
    std::string subfolder;               ///< Inside a zip: empty, or ending in '/'.
    std::string extension;               ///< In upper case, without the dot.
    std::vector<std::string> fileNames;  ///< Its data files, or its manifest.
    bool isSources = false;  ///< Text maps, pictures and sounds under a manifest, instead of the game's files.
    std::vector<std::string> sourceNames;  ///< In order, once they have been read.
    bool isEcWolf = false;                 ///< A PK3, a WAD or a folder of lumps. The first two are archives.

    /// A path that opens this set and no other: one of its files, if need be by way of the zip.
    [[nodiscard]] Path path() const;
    /// The one that holds its files or its zip, from which the paths in its settings start.
    [[nodiscard]] Path folder() const;
    /// The name of its folder or zip.
    [[nodiscard]] std::string name() const;
    /// However their paths are spelled.
    [[nodiscard]] bool isSameSet(const SetLocation& other) const;

    bool operator==(const SetLocation& other) const {
        return std::tie(container, subfolder, extension, fileNames) ==
               std::tie(other.container, other.subfolder, other.extension, other.fileNames);
    }
};

/// The sources in a folder, if it has a manifest of ours. The extension is empty if that cannot be read.
[[nodiscard]] std::optional<SetLocation> sourcesIn(const Path& folder);

/// An ECWolf mod in this PK3, WAD or folder.
[[nodiscard]] SetLocation ecWolfLocation(const Path& container, bool isArchive);

/// The sets that a path names, at least one: the set of a data file, or all those of a folder or zip.
/// A folder with no data files gives its sources, or else what is in its subfolders. First completes any interrupted
/// save.
[[nodiscard]] Result<std::vector<SetLocation>> findSets(const Path& path);

/// Like findSets, but several sets are an error that lists them.
[[nodiscard]] Result<SetLocation> findOneSet(const Path& path);

}  // namespace ww
