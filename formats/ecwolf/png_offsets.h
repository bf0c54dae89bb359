#pragma once

#include "formats/base/bytes.h"

#include <utility>

namespace ww {

/// The pixel that a PNG's grAb chunk stands on an actor's place, or 0, 0 if it has none.
[[nodiscard]] std::pair<int, int> offsetsOfPng(ByteView png);
/// For a PNG that has no such chunk yet.
[[nodiscard]] Bytes withOffsets(Bytes png, int x, int y);

}  // namespace ww
