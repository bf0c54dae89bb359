#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace ww {

enum class PlayerKind : std::uint8_t { Novice, Regular, Expert };
constexpr std::array<std::string_view, 3> kPlayerKindNames{"novice", "regular", "expert"};

/// Rush heads for the exit. Clear first seeks every kill and treasure.
enum class PlayStyle : std::uint8_t { Rush, Clear };
constexpr std::array<std::string_view, 2> kPlayStyleNames{"rush", "clear"};

}  // namespace ww
