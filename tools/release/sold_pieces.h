#pragma once

#include "formats/base/bytes.h"
#include "formats/maps/map.h"

// Knows by checksum what Wolfenstein 3D, Spear of Destiny and its missions hold, and their free releases do not.
namespace ww {

/// By its walls alone.
[[nodiscard]] bool isSoldMap(const Map& map);
[[nodiscard]] bool isSoldWall(ByteView page);
[[nodiscard]] bool isSoldSprite(ByteView page);

}  // namespace ww
