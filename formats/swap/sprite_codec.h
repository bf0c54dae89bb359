#pragma once

#include "formats/base/image.h"
#include "formats/base/result.h"

namespace ww {

/// The side of the smallest image, of `artSize` doubled as often as needed, that holds the sprite in a page.
/// An error's offset is within the page.
[[nodiscard]] Result<int> measureSprite(ByteView page, int artSize);
[[nodiscard]] Result<IndexedImage> decodeSprite(ByteView page, int artSize);

enum class SpriteColumns : std::uint8_t {
    ToMiddle,  ///< Empty columns are stored as far as the middle, from which the DOS game draws outwards.
    Tight,     ///< Only those from the first pixel to the last, which gives id's own bytes.
};

/// Lays a square image out as id's tool did.
[[nodiscard]] Result<Bytes> encodeSprite(const IndexedImage& image, SpriteColumns columns = SpriteColumns::ToMiddle);

}  // namespace ww
