#pragma once

#include "formats/base/grid.h"

#include <array>
#include <cstdint>
#include <string_view>

namespace ww {

/// Anticlockwise from east, 45 degrees apart.
enum class Direction : std::uint8_t { East, NorthEast, North, NorthWest, West, SouthWest, South, SouthEast, None };

inline constexpr std::array kCardinalDirections{Direction::East, Direction::North, Direction::West, Direction::South};

constexpr std::array<std::string_view, 9> kDirectionNames{
    "east", "north-east", "north", "north-west", "west", "south-west", "south", "south-east", "none"};

[[nodiscard]] constexpr std::string_view nameOf(Direction direction) {
    return kDirectionNames[static_cast<std::size_t>(direction)];
}

[[nodiscard]] constexpr TilePos stepOf(Direction direction) {
    constexpr std::array<TilePos, 9> kSteps{
        {{1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {0, 0}}};
    return kSteps[static_cast<std::size_t>(direction)];
}

/// The direction whose step has the signs of `offset`.
[[nodiscard]] constexpr Direction directionOf(TilePos offset) {
    const TilePos step{std::clamp(offset.x, -1, 1), std::clamp(offset.y, -1, 1)};
    auto direction = Direction::East;
    while (stepOf(direction) != step)
        direction = static_cast<Direction>(static_cast<int>(direction) + 1);
    return direction;
}

/// Turned anticlockwise by eighths of a circle. None stays None.
[[nodiscard]] constexpr Direction turned(Direction direction, int eighths) {
    return direction == Direction::None ? direction
                                        : static_cast<Direction>((static_cast<int>(direction) + eighths) & 7);
}

[[nodiscard]] constexpr Direction reverseOf(Direction direction) {
    return turned(direction, 4);
}

[[nodiscard]] constexpr bool isDiagonal(Direction direction) {
    return static_cast<int>(direction) % 2 == 1;
}

[[nodiscard]] constexpr int degreesOf(Direction direction) {
    return static_cast<int>(direction) * 45 % 360;
}

}  // namespace ww
