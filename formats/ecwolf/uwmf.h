// ECWolf's levels as text.
#pragma once

#include "formats/ecwolf/fields.h"

namespace ww {

constexpr std::size_t kMaxUwmfBytes = std::size_t{32} << 20;
constexpr std::size_t kMaxUwmfBlocks = 100'000;

/// Each is an index, or -1 for none.
struct UwmfCell {
    int tile = -1;
    int sector = -1;
    int zone = -1;
    int tag = 0;

    bool operator==(const UwmfCell&) const = default;
};

/// What a TEXTMAP says of its first storey.
struct UwmfLevel {
    std::string name;
    int width = 64;
    int height = 64;
    std::vector<Fields> tiles;
    std::vector<Fields> sectors;
    int zoneCount = 0;
    std::vector<UwmfCell> cells;  ///< Row by row.
    std::vector<Fields> things;
    std::vector<Fields> triggers;

    bool operator==(const UwmfLevel&) const = default;
};

[[nodiscard]] Result<UwmfLevel> parseUwmf(std::string_view text, const std::string& fileName);

/// `text`, changed as little as it takes to say `wanted`. Its comments, its line ends and all that is not understood
/// stay. `wanted` must have the tiles and sectors of the text first. With no text, the level is written afresh.
[[nodiscard]] Result<std::string> editedUwmf(std::string_view text, const UwmfLevel& wanted,
                                             const std::string& fileName);

}  // namespace ww
