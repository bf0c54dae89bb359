#pragma once

#include "formats/storage/transaction.h"
#include "tools/exchange/manifest.h"
#include "tools/project/project.h"

namespace ww {

/// A set as text maps, pictures, sounds and a manifest, by their names in a folder of sources.
/// `set` is the project's, with or without its base game.
[[nodiscard]] Result<FileContents> unpackSet(const Project& project, const GameSet& set);

/// Writes the files that differ, and removes those that only the folder's old manifest names. In a folder with no
/// manifest, refuses to replace anything.
[[nodiscard]] Result<> writeSources(const Path& folder, const FileContents& files);

/// What a folder of sources holds.
struct Sources {
    Manifest manifest;
    GameSet set;  ///< Its report notes any file that the manifest leaves out.
    Definitions definitions;
    FileContents companions;
};

[[nodiscard]] Result<Sources> readSources(const Path& folder);

/// Saves the set in one transaction, after backing up any that is there. The same sources give the same bytes.
[[nodiscard]] Result<> packSources(const Sources& sources, const Path& folder);

/// A safe relative name joined to a folder. Fails if a symbolic link would lead it outside.
[[nodiscard]] Result<Path> pathInside(const Path& folder, const std::string& name);
[[nodiscard]] Result<NamedBlob> readNamedFile(const Path& path);

}  // namespace ww
