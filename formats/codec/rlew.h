#pragma once

#include "formats/base/byte_io.h"

namespace ww {

/// Expands RLEW data to exactly `wordCount` words. Bytes after the last word are ignored.
[[nodiscard]] Result<Words> expandRlew(ByteReader in, std::uint16_t tag, std::size_t wordCount);

/// Makes TED5's choices: runs of four or more, and every word that equals the tag.
[[nodiscard]] Words compressRlew(std::span<const std::uint16_t> words, std::uint16_t tag);

}  // namespace ww
