#pragma once

#include "formats/base/bytes.h"
#include "formats/base/result.h"

namespace ww {

/// A tile of a Tiled map, counted through all of its tilesets. 0 is no tile.
using TileId = std::uint32_t;

/// The text of a layer's data element: base64 of zlib.
[[nodiscard]] Result<std::string> encodeLayerData(std::span<const TileId> ids);

/// Reads CSV, or base64 of zlib, gzip or plain numbers. There must be exactly `count`. Errors name no file.
[[nodiscard]] Result<std::vector<TileId>> decodeLayerData(std::string_view text, std::string_view encoding,
                                                          std::string_view compression, std::size_t count);

}  // namespace ww
