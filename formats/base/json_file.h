#pragma once

#include "formats/base/blob.h"
#include "formats/base/result.h"

#include <nlohmann/json_fwd.hpp>

namespace ww {

constexpr std::size_t kMaxJsonBytes = std::size_t{4} << 20;

/// A JSON file's bytes, which parseJsonFile has accepted, as the library takes them.
[[nodiscard]] std::string jsonTextOf(std::string_view bytes);

/// Reads JSON with or without comments. A mistake is blamed on its line and
/// column. The value is shallow enough to be copied and printed, which the library does by recursion.
[[nodiscard]] Result<nlohmann::json> parseJsonFile(const NamedBlob& file, std::size_t maxBytes = kMaxJsonBytes);

}  // namespace ww
