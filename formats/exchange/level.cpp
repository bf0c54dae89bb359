#include "formats/exchange/level.h"

#include "formats/base/limits.h"

#include <fmt/format.h>

#include <array>

namespace ww {

Result<> MapAllowance::take(int width, int height, int planeCount) {
    if (std::min(width, height) < 1 || std::max(width, height) > kMaxMapSide)
        return fail(fmt::format("a map cannot be {}x{}: a side must be 1 to {}", width, height, kMaxMapSide));
    if (planeCount < 1 || planeCount > kMaxPlanes)
        return fail(fmt::format("a map cannot have {} planes: the most is {}", planeCount, kMaxPlanes));
    if (++m_maps > kMaxMapSlots)
        return fail(fmt::format("there are more maps than the limit of {}", kMaxMapSlots));
    m_bytes += sizeof(Code) * width * height * std::max(planeCount, 2);
    if (m_bytes > kMaxExpandedBytes)
        return fail(fmt::format("the maps come to more than the limit of {} bytes", kMaxExpandedBytes));
    return {};
}

std::string layerName(int plane) {
    constexpr std::array kNames{"walls", "objects", "flats"};
    return plane < std::ssize(kNames) ? kNames[plane] : fmt::format("plane {}", plane);
}

bool isBlank(const Grid<Code>& plane) {
    return std::ranges::all_of(plane.cells(), [](Code code) { return code == 0; });
}

}  // namespace ww
