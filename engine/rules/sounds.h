// The effects that the rules ask for by name, as numbers in the game's audio file. The Cast lists its own.
#pragma once

#include "engine/rules/edition.h"

namespace ww::sound {

constexpr int kBump = 0;
constexpr int kRefusal = 6;
constexpr int kPlayerDies = 9;
constexpr int kDoorOpens = 18;
constexpr int kDoorCloses = 19;
constexpr int kNothingToUse = 20;
constexpr int kElevator = 40;
constexpr int kExtraLife = 44;
constexpr int kPushwall = 46;
constexpr int kSpearPickup = 79;

constexpr PerGame kRareDeathCry{75, 57};

}  // namespace ww::sound
