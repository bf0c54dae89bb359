// A mod as text maps, pictures, sounds and a manifest, which git can compare and merge.
#pragma once

#include "tools/content/companions.h"
#include "tools/sources/manifest.h"

namespace ww {

/// What a folder of sources holds.
struct Sources {
    Path folder;
    FileContents files;
    Manifest manifest;
    ModContent content;  ///< Its set's report notes any file that the manifest leaves out.
    Palette palette{};   ///< That its pictures are read with.
};

/// The manifest, the settings and definitions, and those of the files that it names which are there.
[[nodiscard]] Result<FileContents> readSourceFiles(const Path& folder);
/// Files that the manifest does not name are dropped.
[[nodiscard]] Result<Sources> parseSources(const Path& folder, FileContents files);
[[nodiscard]] Result<Sources> readSources(const Path& folder);

/// What is to become sources.
struct SourcesRequest {
    const GameSet& set;
    Palette palette{};
    FileContents companions;
    /// Says what does not follow from the set: extension, edition, data files, home and palette.
    Manifest heading;
};

/// With `before`, whatever has not changed keeps its file, with its name and bytes, though it has moved. What has
/// changed keeps its file's name and comments. Files are added under names that its folder does not have.
[[nodiscard]] Result<FileContents> formatSources(const SourcesRequest& request, const Sources* before = nullptr);

/// Whether unpack could have written a file of this name. One that the mapper named is theirs to remove.
[[nodiscard]] bool isNumberedSource(const std::string& name);

}  // namespace ww
