#pragma once

#include "formats/maps/map.h"

#include <algorithm>

namespace ww {

/// Mods often keep two things in one cell, a byte each.
enum class CellPart : std::uint8_t { Whole, LowByte, HighByte };

/// In Plane::Flats each byte is a wall page of VSWAP, or 0 for the plain colour.
constexpr CellPart kFloorByte = CellPart::LowByte;
constexpr CellPart kCeilingByte = CellPart::HighByte;

[[nodiscard]] constexpr Code largestCodeIn(CellPart part) {
    return part == CellPart::Whole ? 0xFFFF : 0xFF;
}

[[nodiscard]] constexpr Code codeIn(Code cell, CellPart part) {
    return static_cast<Code>((part == CellPart::HighByte ? cell >> 8 : cell) & largestCodeIn(part));
}

/// The cell with one part replaced.
[[nodiscard]] constexpr Code withCodeIn(Code cell, CellPart part, Code code) {
    const int shift = part == CellPart::HighByte ? 8 : 0;
    return static_cast<Code>((cell & ~(largestCodeIn(part) << shift)) | (code & largestCodeIn(part)) << shift);
}

/// Null if the map lacks the plane, or it is all zeros.
[[nodiscard]] inline const Grid<Code>* flatsOf(const Map& map) {
    const bool hasPlane = map.planeCount() > static_cast<int>(Plane::Flats);
    const auto isSet = [](Code cell) { return cell != 0; };
    return hasPlane && std::ranges::any_of(map.plane(Plane::Flats).cells(), isSet) ? &map.plane(Plane::Flats) : nullptr;
}

}  // namespace ww
