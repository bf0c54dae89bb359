#include "engine/sim/lens.h"

#include <cmath>

namespace ww {
namespace {

constexpr int kEyeToScreen = 44800;

}  // namespace

Lens::Lens(int columns) : m_columns(columns) {
    constexpr double kTenthsOfADegree = 572.957825;
    assert(columns % 16 == 0 && columns > 0 && columns <= kSightColumns);
    for (int outward = 0; outward < columns / 2; ++outward) {
        const Units across = kTileUnits * outward / columns;
        const auto radians = static_cast<float>(std::atan(static_cast<double>(across) / kEyeToScreen));
        const int left = columns / 2 - 1 - outward;
        // The traces must not rest on a library's arctangent.
        const int offset =
            columns == kSightColumns ? kLeftRayOffsets[left] : static_cast<int>(radians * kTenthsOfADegree);
        m_offsets[left] = static_cast<std::int16_t>(offset);
        m_offsets[columns / 2 + outward] = static_cast<std::int16_t>(-offset);
    }
}

const Lens& Lens::widest() {
    static const Lens lens(kSightColumns);
    return lens;
}

int Lens::columnOf(Units across, Units depth) const {
    if (m_columns == kSightColumns)
        return projectedColumn(across, depth);
    const int focalLength = m_columns / 2 * kEyeToScreen / (kTileUnits / 2);
    return std::abs(std::int64_t{across} * focalLength / depth) < m_columns / 10 ? kCentreColumn : 0;
}

}  // namespace ww
