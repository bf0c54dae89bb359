#pragma once

#include "formats/base/blob.h"
#include "formats/exchange/level.h"

namespace ww {

/// MapEdit's floor file has no header, so this size is all that marks it.
constexpr std::size_t kFloorFileBytes = 16384;

/// FloEdit's level is the same after a header of unknown meaning.
constexpr std::size_t kFloEditFileBytes = 9 + kFloorFileBytes;

/// Reads either. Gives two planes and no name.
[[nodiscard]] Result<Level> decodeFloorFile(const NamedBlob& file);
/// Writes walls and objects alone, and refuses any size but 64x64.
[[nodiscard]] Result<Bytes> encodeFloorFile(const Map& map);

/// ChaosEdit's single level, which starts with "CE".
[[nodiscard]] Result<Level> decodeChaosEditLevel(const NamedBlob& file);

}  // namespace ww
