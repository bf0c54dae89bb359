#pragma once

#include "formats/base/files.h"
#include "formats/base/image.h"
#include "formats/graphics/font.h"

#include <map>

namespace ww::starter {

/// Everything that the scene scripts draw, by number.
struct Artwork {
    std::map<int, IndexedImage> wallPages;
    std::map<int, IndexedImage> sprites;
    std::map<int, IndexedImage> pictures;  ///< By chunk of VGAGRAPH.
    std::map<int, IndexedImage> tiles;
};

/// Runs a folder of scene scripts, whose language docs/starter-set.md describes.
[[nodiscard]] Result<Artwork> drawArtwork(const Path& folder, const Font& font);

}  // namespace ww::starter
