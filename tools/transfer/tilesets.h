#pragma once

#include "engine/art/game_art.h"
#include "formats/exchange/tmx.h"

namespace ww {

/// A tile for each of the low codes, in order, then for each higher one that the map or the definitions have.
[[nodiscard]] TmxTileset tilesetFor(const Definitions& definitions, const Map& map, int plane);

/// The set's walls and sprites, and numbered signs for codes that have neither.
[[nodiscard]] IndexedImage drawTileset(const GameArt& art, const TmxTileset& tileset, int plane);

}  // namespace ww
