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

// The library's reader and printer take seconds to compile, so they are compiled here alone.

/// JSON, with or without comments, that we wrote or that parseJsonFile has accepted.
[[nodiscard]] nlohmann::json jsonFrom(std::string_view text);
[[nodiscard]] nlohmann::ordered_json orderedJsonFrom(std::string_view text);

/// On one line, unless `indent` gives the spaces for each level. Bytes that are not UTF-8 become U+FFFD.
[[nodiscard]] std::string printedJson(const nlohmann::json& value, int indent = -1);
[[nodiscard]] std::string printedJson(const nlohmann::ordered_json& value, int indent = -1);

}  // namespace ww
