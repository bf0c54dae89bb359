#pragma once

#include "formats/base/image.h"
#include "formats/base/result.h"

namespace ww {

/// The side of the smallest image, of `artSize` doubled as often as needed, that holds the sprite in a page.
/// An error's offset is within the page.
[[nodiscard]] Result<int> measureSprite(ByteView page, int artSize);
[[nodiscard]] Result<IndexedImage> decodeSprite(ByteView page, int artSize);

/// Lays a square image out as id's tool did. Its stored columns always reach the middle, as the DOS game assumes.
[[nodiscard]] Result<Bytes> encodeSprite(const IndexedImage& image);

}  // namespace ww
