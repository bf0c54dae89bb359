// What ECWolf's levels attach to a tile, for whatever the original's doors, switches and markers cannot say.
#pragma once

#include "engine/rules/direction.h"

#include <vector>

namespace ww {

struct ObjectDef;
struct TileDef;

/// A bit for each side of a tile.
using Sides = std::uint8_t;

[[nodiscard]] constexpr int indexOfSide(Direction side) {
    return static_cast<int>(side) / 2;
}
[[nodiscard]] constexpr Sides sideBit(Direction side) {
    return static_cast<Sides>(1 << indexOfSide(side));
}
constexpr Sides kEverySide = 15;
constexpr Sides kEastAndWest = sideBit(Direction::East) | sideBit(Direction::West);
constexpr Sides kNorthAndSouth = kEverySide & ~kEastAndWest;

constexpr int kUsualDoorSpeed = 16;
constexpr int kUsualDoorTics = 300;

struct Trigger {
    enum class Effect : std::uint8_t { None, OpenDoor, Push, Teleport, Relay, Exit, SecretExit, NewLevel, Victory };

    Effect effect = Effect::None;
    int tag = 0;               ///< Of the tiles that it acts on, or 0 for its own.
    Sides sides = kEverySide;  ///< From which it works.
    bool byUse = false;
    bool byCrossing = false;
    bool byEnemies = false;
    bool repeats = false;
    bool isSecret = false;
    bool isDoubtful = false;  ///< It is only the nearest thing to what the level asks for.

    int speed = kUsualDoorSpeed;  ///< A door opens in 1024 / speed tics.
    int tics = kUsualDoorTics;    ///< That it stays open, or less than 0 for good.
    int keys = 0;
    int tiles = 2;  ///< That a wall slides, or 0 for as far as it can.
    /// The way that a wall slides or a traveller faces. It is counted from the user's own, unless it is absolute.
    int degrees = 0;
    bool isAbsolute = false;
    int slot = 0;  ///< Of a new level.
    TilePos cell;  ///< Whose triggers a relay fires.

    [[nodiscard]] bool endsLevel() const { return effect >= Effect::Exit; }
    [[nodiscard]] bool worksFrom(Direction side) const { return (sides & sideBit(side)) != 0; }
    /// For a user who faces this way.
    [[nodiscard]] Direction slideFor(Direction facing) const {
        return turned(isAbsolute ? Direction::East : facing, degrees / 45);
    }
    bool operator==(const Trigger&) const = default;
};

/// A code's own triggers, or else those that do what its kind does.
[[nodiscard]] std::vector<Trigger> triggersOf(const TileDef& tile);
[[nodiscard]] std::vector<Trigger> triggersOf(const ObjectDef& object);

}  // namespace ww
