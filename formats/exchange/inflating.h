#pragma once

#include "formats/base/bytes.h"
#include "formats/base/result.h"

namespace ww {

/// Expands zlib or gzip data. `tooLong` is the cause if that comes to over `mostBytes`. Errors name no file.
[[nodiscard]] Result<Bytes> inflated(ByteView packed, std::size_t mostBytes, const std::string& tooLong);

}  // namespace ww
