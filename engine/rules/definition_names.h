#pragma once

#include <array>
#include <string_view>

// How a definitions file spells the enumerations of definitions.h, each in the order of its values.
namespace ww {

constexpr int kDefinitionsVersion = 1;

constexpr std::array<std::string_view, 5> kTileKindNames{"void", "wall", "door", "ambush", "floor"};
constexpr std::array<std::string_view, 2> kPassageNames{"east-west", "north-south"};
constexpr std::array<std::string_view, 3> kDoorStyleNames{"plain", "elevator", "locked"};
constexpr std::array<std::string_view, 11> kObjectKindNames{"none",       "start",        "scenery", "pickup",
                                                            "turn-point", "pushwall",     "victory", "enemy",
                                                            "corpse",     "standing-dog", "crash"};

}  // namespace ww
