#pragma once

#include "formats/swap/swap_file.h"

namespace ww {

/// The sounds in VSWAP's sound pages, the last of which is their list. Fails past the limit on expanded size.
[[nodiscard]] Result<std::vector<DigitizedSound>> joinSoundPages(const std::vector<Blob>& pages);

/// Pages of 4096 bytes in list order, then the list.
[[nodiscard]] std::vector<Blob> splitIntoSoundPages(const std::vector<DigitizedSound>& sounds);

}  // namespace ww
