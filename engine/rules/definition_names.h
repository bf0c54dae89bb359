#pragma once

#include "engine/rules/definitions.h"

#include <array>
#include <string_view>
#include <utility>

// How a definitions file spells the enumerations of definitions.h, each in the order of its values.
namespace ww {

constexpr int kDefinitionsVersion = 2;

constexpr std::array<std::string_view, 5> kTileKindNames{"void", "wall", "door", "ambush", "floor"};
constexpr std::array<std::string_view, 2> kPassageNames{"east-west", "north-south"};
constexpr std::array<std::string_view, 3> kDoorStyleNames{"plain", "elevator", "locked"};
// clang-format off
constexpr std::array<std::string_view, 17> kObjectKindNames{
    "none", "start", "scenery", "pickup", "turn-point", "pushwall", "victory", "enemy", "corpse", "standing-dog",
    "crash", "teleporter", "destination", "exit", "switch", "remote", "breakable"};
constexpr std::array<std::string_view, 6> kRoleNames{"prop", "regular", "boss", "ghost", "projectile", "scenery"};
constexpr std::array<std::string_view, 11> kThinkNames{
    "none", "watch", "patrol", "hunt", "hound", "haunt", "skirmish", "weave", "fly", "victory-run", "victory-jump"};
constexpr std::array<std::string_view, 20> kActionNames{
    "none", "shoot", "death-cry", "bite", "launch", "death-camera", "footstep", "become", "sound", "shoot-and-maul",
    "shoot-and-launch-right", "shoot-and-launch-left", "begin-volley", "continue-volley", "win", "revive", "fly",
    "leave-trail", "shout", "explode"};
constexpr std::array<std::string_view, 3> kAttackNames{"melee", "hitscan", "projectile"};
// clang-format on

inline constexpr std::array kLimitFields{
    std::pair{"doors", &Limits::doors},     std::pair{"statics", &Limits::statics},
    std::pair{"actors", &Limits::actors},   std::pair{"spritesInView", &Limits::spritesInView},
    std::pair{"mapSize", &Limits::mapSize}, std::pair{"mapSlots", &Limits::mapSlots},
};

inline constexpr std::array kAssetNameLists{
    std::pair{"wallNames", &AssetNames::walls},
    std::pair{"spriteNames", &AssetNames::sprites},
    std::pair{"chunkNames", &AssetNames::chunks},
    std::pair{"sampleNames", &AssetNames::samples},
};

}  // namespace ww
