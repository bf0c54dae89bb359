#pragma once

#include "formats/base/bytes.h"
#include "formats/base/result.h"

#include <algorithm>
#include <string>
#include <vector>

namespace ww {

/// What a reader has to say about files that it could read, in whole or in part.
struct ReadReport {
    std::vector<std::string> notes;  ///< Oddities that lose nothing.
    std::vector<Error> damage;       ///< What could not be read. Saving over such files would lose it for good.
    std::vector<Error> mistakes;     ///< In an ECWolf mod's scripts and levels, whose files a save leaves as they are.
};

/// Whether bytes that nothing points to are only padding or an editor's signature, and so no lost chunk.
[[nodiscard]] inline bool isFiller(ByteView bytes) {
    const auto isText = [](std::uint8_t byte) {
        return (byte >= ' ' && byte <= '~') || byte == '\r' || byte == '\n' || byte == 0x1A;
    };
    const auto padding = std::ranges::find_if_not(bytes, isText);
    return std::all_of(padding, bytes.end(), [&](std::uint8_t byte) { return byte == *padding; });
}

}  // namespace ww
