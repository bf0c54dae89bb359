// What the original game's enemies do, as figures that the engine's own tables are held to.
#pragma once

#include "engine/rules/actors.h"
#include "formats/maps/map.h"

namespace ww::test {

struct EnemyFigures {
    struct Waking {
        int leastTics;
        int randomDivisor;  ///< 0 if the delay is fixed.
        int sound;
        int speed;
    };
    /// A chain of states.
    struct Timeline {
        int tics;
        const char* sounds;  ///< Each as "tic:sound".
    };

    ActorKind kind;
    Edition edition;
    Code code;  ///< Facing west, where there is a choice. Hitler's is his armour's.
    std::array<int, 4> hitPoints;
    Waking waking;
    Timeline attack;  ///< No tics if it has no fixed chain.
    Timeline death;   ///< The guard's cry is drawn at random, and is left out.
    int score;
    Pickup drop;
};

constexpr Edition kWolf = Edition::Registered;
constexpr Edition kSpear = Edition::Spear;

// clang-format off
constexpr EnemyFigures kEnemyFigures[] = {
    {ActorKind::Guard, kWolf, 110, {25, 25, 25, 25},
     {1, 4, 21, 1536}, {60, "40:58"},
     {45, ""}, 100, Pickup::HalfClip},
    {ActorKind::Officer, kWolf, 118, {50, 50, 50, 50},
     {2, 0, 66, 2560}, {36, "26:58"},
     {44, "11:67"}, 400, Pickup::HalfClip},
    {ActorKind::Ss, kWolf, 128, {100, 100, 100, 100},
     {1, 6, 51, 2048}, {110, "40:60 60:60 80:60 100:60"},
     {45, "15:56"}, 500, Pickup::MachineGun},
    {ActorKind::Mutant, kWolf, 218, {45, 55, 55, 65},
     {1, 6, -1, 1536}, {56, "6:58 36:58"},
     {28, "7:52"}, 700, Pickup::HalfClip},
    {ActorKind::Dog, kWolf, 140, {1, 1, 1, 1},
     {1, 8, 41, 3000}, {50, "20:68"},
     {45, "15:10"}, 200, Pickup::None},
    {ActorKind::Hans, kWolf, 214, {850, 950, 1050, 1200},
     {1, 0, 55, 1536}, {100, "40:59 50:59 60:59 70:59 80:59 90:59"},
     {45, "15:50"}, 5000, Pickup::GoldKey},
    {ActorKind::Gretel, kWolf, 197, {850, 950, 1050, 1200},
     {1, 0, 82, 1536}, {100, "40:58 50:58 60:58 70:58 80:58 90:58"},
     {45, "15:83"}, 5000, Pickup::GoldKey},
    {ActorKind::Schabbs, kWolf, 196, {850, 950, 1550, 2400},
     {1, 0, 64, 1536}, {40, "40:8"},
     {180, "0:63 10:63"}, 5000, Pickup::None},
    {ActorKind::Otto, kWolf, 215, {850, 950, 1050, 1200},
     {1, 0, 80, 1536}, {40, "40:85"},
     {171, "1:79"}, 5000, Pickup::None},
    {ActorKind::General, kWolf, 179, {850, 950, 1050, 1200},
     {1, 0, 81, 1536}, {80, "40:85 50:85 60:85 70:85 80:85"},
     {171, "1:84"}, 5000, Pickup::None},
    {ActorKind::FakeHitler, kWolf, 160, {200, 300, 400, 500},
     {1, 0, 62, 1536}, {72, "8:69 16:69 24:69 32:69 40:69 48:69 56:69 64:69"},
     {50, "10:65"}, 2000, Pickup::None},
    {ActorKind::ArmouredHitler, kWolf, 178, {800, 950, 1050, 1200},
     {1, 0, 53, 1536}, {80, "40:59 50:59 60:59 70:59 80:59"},
     {30, "10:57"}, 5000, Pickup::None},
    {ActorKind::Hitler, kWolf, 178, {500, 700, 800, 900},
     {0, 0, -1, 2560}, {80, "40:59 50:59 60:59 70:59 80:59"},
     {211, "0:54 1:54 151:61"}, 5000, Pickup::None},
    {ActorKind::Trans, kSpear, 125, {850, 950, 1050, 1200},
     {1, 0, 70, 1536}, {100, "40:58 50:58 60:58 70:58 80:58 90:58"},
     {151, "1:71"}, 5000, Pickup::GoldKey},
    {ActorKind::Wilhelm, kSpear, 143, {950, 1050, 1150, 1300},
     {1, 0, 72, 2048}, {80, "40:8 50:58 60:58 70:58 80:58"},
     {101, "1:73"}, 5000, Pickup::GoldKey},
    {ActorKind::Ubermutant, kSpear, 142, {1050, 1150, 1250, 1400},
     {1, 0, -1, 3000}, {102, "42:58 54:58 66:58 78:58 90:58"},
     {131, "1:74"}, 5000, Pickup::GoldKey},
    {ActorKind::DeathKnight, kSpear, 161, {1250, 1350, 1450, 1600},
     {1, 0, 75, 2048}, {70, "40:58 40:78 50:58 60:58 60:78 70:58"},
     {166, "1:76"}, 5000, Pickup::GoldKey},
    {ActorKind::Angel, kSpear, 107, {1450, 1550, 1650, 2000},
     {1, 0, 65, 1536}, {0, ""},
     {176, "1:77 116:61"}, 5000, Pickup::None},
    {ActorKind::Spectre, kSpear, 106, {5, 10, 15, 25},
     {1, 0, 3, 800}, {0, ""},
     {330, ""}, 200, Pickup::None},
};
// clang-format on

}  // namespace ww::test
