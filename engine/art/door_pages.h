#pragma once

namespace ww {

/// The last wall pages of VSWAP are the doors', two for each DoorPart.
constexpr int kDoorPages = 8;

}  // namespace ww
