#pragma once

#include "formats/base/read_report.h"
#include "formats/swap/swap_file.h"

namespace ww {

/// Reads VSWAP. Pages that lie outside the file are left absent and reported as damage.
[[nodiscard]] Result<SwapFile> readSwap(const NamedBlob& file, ReadReport& report);

/// Writes the pages in order, with none shared.
[[nodiscard]] Result<Bytes> writeSwap(const SwapFile& swap);

}  // namespace ww
