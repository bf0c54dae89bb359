#pragma once

#include "tests/support/sketch/sketch.h"
#include "tests/support/test.h"

namespace ww::test {

constexpr Code kGoldKeyCode = 43;
constexpr Code kMedkitCode = 48;
constexpr Code kClipCode = 49;
constexpr Code kChainGunCode = 51;
constexpr Code kSsCode = 128;

inline Map withObjects(Map map, std::initializer_list<std::pair<TilePos, Code>> objects) {
    for (const auto& [tile, code] : objects)
        map.set(Plane::Objects, tile, code);
    return map;
}

/// The exit is behind a gold door, whose key only Hans has.
inline Map twoBosses() {
    return sketch({"###############", "#.........B.###", "#@..........!2X", "#.........B.###", "###############"});
}

inline Map guardRooms() {
    return sketch({"####################", "#....#2222G2#33333##", "#@...|222222|333G33X", "#....#22G222#3G333##",
                   "#$...#222222#333$3##", "####################"});
}

inline const Definitions& modWithDevices() {
    static const Definitions mod = wolfensteinWith(R"({"version": 2,
        "ammunition": [{"id": "cells", "name": "Cells", "most": 90}],
        "weapons": [{"id": "beam", "name": "Beam", "like": "pistol", "ammunition": "cells", "damagePercent": 3000}],
        "pickups": [{"id": "beam", "like": "machinegun", "weapons": ["beam"], "ammunition": "cells", "ammo": 40}],
        "actors": [{"id": "brute", "name": "Brute", "like": "hans", "hitPoints": [900, 900, 900, 900]},
                   {"id": "safe", "name": "Safe", "like": "breakable", "drop": "goldkey"}],
        "objects": [
            {"code": 300, "name": "Brute", "kind": "enemy", "actor": "brute", "state": "stand", "facing": "west"},
            {"code": 301, "name": "Beam", "kind": "pickup", "pickup": "beam", "sprite": 29},
            {"code": 302, "name": "Crate", "kind": "breakable", "sprite": 3},
            {"code": 303, "name": "Safe", "kind": "breakable", "actor": "safe", "sprite": 3},
            {"code": 304, "name": "Drum", "kind": "breakable", "actor": "explosive", "sprite": 3},
            {"code": 310, "name": "Pad", "kind": "teleporter", "to": 311},
            {"code": 311, "name": "Landing", "kind": "destination"},
            {"code": 312, "name": "Twin", "kind": "teleporter", "to": 312},
            {"code": 320, "name": "Way out", "kind": "exit"},
            {"code": 330, "name": "Lever", "kind": "switch", "to": 331},
            {"code": 331, "name": "Gate", "kind": "remote"}]})");
    return mod;
}

/// Each has one thing in the way that takes more than walking, under modWithDevices().
inline std::vector<std::pair<const char*, Map>> puzzles() {
    const Map corridor = sketch({"##############", "#@...........X", "##############"});
    const Map locked = sketch({"############", "#......#####", "#@.....!222X", "#......#####", "############"});
    const Map gated = sketch({"############", "#......#####", "#@.....|222X", "#......#####", "############"});
    const Map parted = sketch({"############", "#....#22222#", "#@...#22222X", "#....#22222#", "############"});
    const Map hall = sketch({"#####################", "#.................###", "#@................!2X",
                             "#.................###", "#####################"});
    return {
        {"a key", withObjects(locked, {{{1, 3}, kGoldKeyCode}})},
        {"a key in a safe", withObjects(locked, {{{4, 3}, 303}})},
        {"a secret way", sketch({"##########", "#...######", "#@..P....#", "#...#....X", "##########"})},
        {"a teleporter", withObjects(parted, {{{3, 1}, 310}, {{7, 3}, 311}})},
        {"a key past twin pads", withObjects(sketch({"###############", "#....#####2222#", "#@...!3X##2222#",
                                                     "#....#####2222#", "###############"}),
                                             {{{3, 1}, 312}, {{11, 2}, 312}, {{13, 3}, kGoldKeyCode}})},
        {"an exit on the floor",
         withObjects(sketch({"########", "#@..|22#", "#...#22#", "########"}), {{{6, 2}, 320}})},
        {"a lever for a door", withObjects(gated, {{{2, 4}, 330}, {{7, 2}, 331}})},
        {"a lever for a wall", withObjects(parted, {{{0, 2}, 330}, {{5, 1}, 331}})},
        {"a crate in the way", withObjects(corridor, {{{8, 1}, 302}})},
        {"a drum in the way", withObjects(corridor, {{{8, 1}, 304}})},
        {"a brute, and a gun for it", withObjects(hall, {{{2, 2}, 301}, {{17, 2}, 300}})},
    };
}

}  // namespace ww::test
