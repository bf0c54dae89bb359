// From the numbered assets of a set back to the files of an ECWolf mod.
#pragma once

#include "tools/ecwolf/shelf.h"

namespace ww {

/// What ECWolf calls each of a set's assets of one kind. The set is one that started out as the shelf's.
[[nodiscard]] std::vector<ShelfLabel> labelsFor(const LumpShelf& shelf, AssetKind kind, int count);

/// Puts a file in `lumps` for each asset in which `set` differs from the shelf. Gives a sentence for each kind of
/// asset that ECWolf has no use for, and that is left out.
[[nodiscard]] Result<std::vector<std::string>> putChangedAssets(const LumpShelf& shelf, const GameSet& set,
                                                                const Definitions& game, FileContents& lumps);
/// Puts a sprite's files in `lumps`, under a name with its frame and rotation.
[[nodiscard]] Result<> putSprite(const std::string& name, const IndexedImage& image, const Palette& palette,
                                 FileContents& lumps);

/// Gives `set`, which started out as one shelf's, the numbers of another. With `onlyEdits`, whatever it has not
/// changed becomes the other's.
void restateAssets(GameSet& set, const LumpShelf& from, const LumpShelf& to, bool onlyEdits);

}  // namespace ww
