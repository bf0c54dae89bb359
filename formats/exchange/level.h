#pragma once

#include "formats/base/result.h"
#include "formats/maps/map.h"

#include <optional>

namespace ww {

/// A map on its way to or from another program's file.
struct Level {
    Map map;
    std::optional<int> slot;  ///< If the file says where it belongs.
    bool isNamed = true;      ///< False if the file leaves the name to the slot that receives it.

    bool operator==(const Level&) const = default;
};

/// Keeps the maps of one file or folder within the limits of a set. Ask before making each.
class MapAllowance {
public:
    /// The error names no file.
    [[nodiscard]] Result<> take(int width, int height, int planeCount);

private:
    int m_maps = 0;
    std::size_t m_bytes = 0;
};

/// "walls", "objects", "flats", and "plane 3" onwards.
[[nodiscard]] std::string layerName(int plane);

[[nodiscard]] bool isBlank(const Grid<Code>& plane);

}  // namespace ww
