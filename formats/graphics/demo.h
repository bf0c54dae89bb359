#pragma once

#include "formats/base/bytes.h"
#include "formats/base/result.h"

#include <optional>

namespace ww {

/// One frame of 4 tics, as stored: the game multiplies `turn` and `move` by 4.
struct DemoFrame {
    std::uint8_t buttons = 0;  ///< From bit 0: fire, strafe, run, use, then the four weapons.
    std::int8_t turn = 0;      ///< Positive is right.
    std::int8_t move = 0;      ///< Negative is forward.

    bool operator==(const DemoFrame&) const = default;
};

/// A recording in the game's own format, always played at the hardest skill.
struct Demo {
    int slot = 0;
    std::vector<DemoFrame> frames;

    bool operator==(const Demo&) const = default;
};

/// Empty if the bytes are not a demo.
[[nodiscard]] std::optional<Demo> decodeDemo(ByteView chunk);
[[nodiscard]] Result<Bytes> encodeDemo(const Demo& demo);

}  // namespace ww
