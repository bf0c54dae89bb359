#pragma once

#include "formats/gameset/data_files.h"
#include "formats/gameset/game_set.h"

namespace ww {

/// A set as it lies on the disk, and what that comes to over its base game.
struct StoredSet {
    SetLocation location;
    FileContents contents;   ///< All that lay there when it was last read or saved, for noticing outside changes.
    DataFiles files;         ///< Its own data files.
    GameSet own;             ///< What they hold.
    DataFiles layeredFiles;  ///< With the base game's files for those that it lacks.
    GameSet layered;         ///< With the base game's families for those that it lacks, and its release identified.
};

/// Decodes `files` over a base game, which may be null. Damage is left in the reports.
[[nodiscard]] StoredSet layerSet(SetLocation location, FileContents contents, DataFiles files, const StoredSet* base);

/// Calls `visit` with a pointer to each of GameSet's four families.
template <typename Visit>
void forEachFamily(Visit visit) {
    visit(&GameSet::maps);
    visit(&GameSet::swap);
    visit(&GameSet::graphics);
    visit(&GameSet::audio);
}

}  // namespace ww
