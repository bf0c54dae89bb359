#pragma once

#include "formats/base/files.h"

namespace ww {

/// Where one set's files are.
struct SetLocation {
    Path container;  ///< A folder or a zip. Absolute.
    bool isArchive = false;
    std::string subfolder;  ///< Inside a zip: empty, or ending in '/'.
    std::string extension;  ///< In upper case, without the dot.
    std::vector<std::string> fileNames;

    /// A path that opens this set and no other: one of its files, if need be by way of the zip.
    [[nodiscard]] Path path() const;
    /// The one that holds its files or its zip, from which the paths in its settings start.
    [[nodiscard]] Path folder() const;
    /// The name of its folder or zip.
    [[nodiscard]] std::string name() const;

    bool operator==(const SetLocation&) const = default;
};

/// In the form that SetLocation keeps: absolute, normal, and with no separator at the end.
[[nodiscard]] Path absolutePath(const Path& path);

/// The sets that a path names, at least one: the set of a data file, or all those of a folder or zip.
/// A folder with none of its own gives those in its subfolders. First completes any interrupted save.
[[nodiscard]] Result<std::vector<SetLocation>> findSets(const Path& path);

/// Like findSets, but several sets are an error that lists them.
[[nodiscard]] Result<SetLocation> findOneSet(const Path& path);

}  // namespace ww
