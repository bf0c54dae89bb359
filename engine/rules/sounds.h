// The effects that the rules ask for by name, as numbers in the game's audio file. Actors and pickups list their own.
#pragma once

#include "engine/rules/edition.h"

namespace ww::sound {

constexpr int kBump = 0;
constexpr int kRefusal = 6;
constexpr int kPlayerDies = 9;
constexpr int kChainGun = 11;
constexpr int kDoorOpens = 18;
constexpr int kDoorCloses = 19;
constexpr int kNothingToUse = 20;
constexpr int kKnife = 23;
constexpr int kPistol = 24;
constexpr int kMachineGun = 26;
constexpr int kElevator = 40;
constexpr int kExtraLife = 44;
constexpr int kPushwall = 46;
constexpr int kSquelch = 61;
constexpr int kArmouredStep = 70;
constexpr int kVictoryShout = 72;
constexpr int kSpearPickup = 79;
constexpr int kAngelPants = 80;

constexpr PerGame kRareDeathCry{75, 57};
/// The shareware uses only the first two.
constexpr std::array<PerGame, 8> kGuardDeathCries{
    {{29, 29}, {22, 22}, {25, 25}, {73, 50}, {74, 53}, {76, 54}, {77, 55}, {78, 63}}};

}  // namespace ww::sound
