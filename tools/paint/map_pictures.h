#pragma once

#include "engine/art/game_art.h"
#include "formats/base/blob.h"

class QImage;

namespace ww {

/// Fails only for want of memory.
[[nodiscard]] Result<Bytes> pngOf(const QImage& picture);

/// A PNG of each map of a set, named such as "maps/E1M1.png".
[[nodiscard]] Result<std::vector<NamedBlob>> pictureEachMap(const GameSet& set, const GameArt& art);

}  // namespace ww
