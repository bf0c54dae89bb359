#pragma once

#include "formats/base/blob.h"
#include "formats/exchange/level.h"

#include <functional>
#include <map>

namespace ww {

constexpr std::size_t kMaxTmxBytes = std::size_t{8} << 20;
constexpr int kTmxTileSide = 32;

/// The tiles of one plane. Tile n stands for code n + 1, unless its "code" property says otherwise.
struct TmxTileset {
    std::string imageName;
    int columns = 1;
    std::vector<Code> codes;  ///< Of each tile: whole rows of them, with every code but 0 that the plane uses.
    std::map<Code, std::string> names;
};

/// One tile layer and one tileset for each plane.
[[nodiscard]] Result<std::string> encodeTmx(const Level& level, std::span<const TmxTileset> tilesets);

/// Gives the file that a map names as an external tileset, if it can be had.
using TilesetLoader = std::function<std::optional<NamedBlob>(const std::string& source)>;

/// Reads a finite map's tile layers, and adds to `notes` what it had to pass over.
[[nodiscard]] Result<Level> decodeTmx(const NamedBlob& file, const TilesetLoader& load,
                                      std::vector<std::string>& notes);

}  // namespace ww
