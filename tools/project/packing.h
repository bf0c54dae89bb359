// From one store to the other: unpack and pack.
#pragma once

#include "tools/project/project.h"
#include "tools/sources/sources.h"

namespace ww {

/// What a manifest says of a project besides its content.
[[nodiscard]] Manifest manifestHeadingOf(const Project& project);

/// A set as sources, by their names in `folder`. `set` is the project's, with or without its base game.
[[nodiscard]] Result<FileContents> unpackSet(const Project& project, const GameSet& set, const Path& folder);

/// Writes the files that differ, and removes those that only the folder's old manifest names. In a folder with no
/// manifest, refuses to replace anything. Gives the folder where what it replaced is kept, or an empty path.
[[nodiscard]] Result<Path> writeSources(const WriteGate& gate, const Path& folder, const FileContents& files);

/// The same sources give the same bytes.
[[nodiscard]] Result<DataFiles> packedFiles(const Sources& sources);
/// Saves those in one transaction, after backing up any set that is there.
[[nodiscard]] Result<> packSources(const Sources& sources, const Path& folder);

}  // namespace ww
