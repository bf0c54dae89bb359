#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace ww {

/// Which executable's rules apply. Shareware and Registered differ only in their death cries.
enum class Edition : std::uint8_t { Shareware, Registered, Spear };

constexpr std::array<std::string_view, 3> kEditionNames{"shareware", "registered", "spear"};

/// Skills run from 0, the easiest.
constexpr int kHardestSkill = 3;

/// Where taking the Spear leads.
constexpr int kSpearFinalSlot = 20;

constexpr int kTicsPerSecond = 70;

/// A figure that the two games number differently. -1 where a game has no such thing.
struct PerGame {
    std::int16_t wolfenstein = -1;
    std::int16_t spear = -1;

    [[nodiscard]] constexpr int in(Edition edition) const { return edition == Edition::Spear ? spear : wolfenstein; }
};

}  // namespace ww
