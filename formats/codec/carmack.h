#pragma once

#include "formats/base/byte_io.h"

namespace ww {

/// Expands a Carmack stream to exactly `wordCount` little-endian words. Bytes after the last word are ignored.
[[nodiscard]] Result<Bytes> expandCarmack(ByteReader in, std::size_t wordCount);

enum class CarmackParse : std::uint8_t {
    Ted5,     ///< Always the longest match, which gives the bytes that id's editor did.
    Optimal,  ///< The fewest bytes.
};

/// No copy overlaps its own output, since MapEdit reads those wrongly.
[[nodiscard]] Bytes compressCarmack(std::span<const std::uint16_t> words, CarmackParse parse);

}  // namespace ww
