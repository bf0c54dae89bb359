#pragma once

#include "formats/base/blob.h"
#include "formats/exchange/level.h"

namespace ww {

/// A map as text, one row a line (docs/exchange.md). Changing a cell changes only its own line.
[[nodiscard]] std::string formatTextMap(const Map& map);

/// The same, with the comments and line ends of `before`, an earlier text of that map.
[[nodiscard]] std::string formatTextMap(const Map& map, std::string_view before);

/// A mistake is reported by line and column.
[[nodiscard]] Result<Map> parseTextMap(const NamedBlob& file);

}  // namespace ww
