#pragma once

#include "formats/gameset/set_decoder.h"
#include "formats/gameset/stored_set.h"

namespace ww {

/// The data files alone, with no base game and no definitions.
[[nodiscard]] inline Result<GameSet> openGameSet(const Path& path) {
    WW_TRY(SetLocation location, findOneSet(path));
    WW_TRY(const FileContents contents, readSetContents(location));
    StoredSet stored = layerSet(std::move(location), contents, dataFilesOf(contents), nullptr);
    WW_CHECK(checkIntact(stored.own));
    return std::move(stored.own);
}

}  // namespace ww
