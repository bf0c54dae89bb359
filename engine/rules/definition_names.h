#pragma once

#include "engine/rules/definitions.h"

#include <array>
#include <string_view>
#include <utility>

// How a definitions file spells the enumerations of definitions.h, each in the order of its values.
namespace ww {

constexpr int kDefinitionsVersion = 1;

constexpr std::array<std::string_view, 5> kTileKindNames{"void", "wall", "door", "ambush", "floor"};
constexpr std::array<std::string_view, 2> kPassageNames{"east-west", "north-south"};
constexpr std::array<std::string_view, 3> kDoorStyleNames{"plain", "elevator", "locked"};
constexpr std::array<std::string_view, 11> kObjectKindNames{"none",       "start",        "scenery", "pickup",
                                                            "turn-point", "pushwall",     "victory", "enemy",
                                                            "corpse",     "standing-dog", "crash"};

inline constexpr std::array kLimitFields{
    std::pair{"doors", &Limits::doors},     std::pair{"statics", &Limits::statics},
    std::pair{"actors", &Limits::actors},   std::pair{"spritesInView", &Limits::spritesInView},
    std::pair{"mapSize", &Limits::mapSize}, std::pair{"mapSlots", &Limits::mapSlots},
};

}  // namespace ww
