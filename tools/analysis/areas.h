#pragma once

#include "tools/analysis/patrols.h"

#include <set>

namespace ww {

constexpr int kNoRoom = -1;

/// Floor of one area that hangs together, through pushwalls too. An area with several rooms has a shared code.
struct Room {
    int area = kNoArea;
    int tileCount = 0;
    TilePos first;   ///< In reading order.
    TilePos centre;  ///< A tile in the room's widest part, for a label.
    TileRect bounds;
};

/// One side of a door's passage.
struct DoorSide {
    TilePos tile;
    int area = kNoArea;  ///< kNoArea for a wall.
    int room = kNoRoom;
};

/// A door, and the areas that the game joins while it is not shut.
struct DoorLink {
    TilePos tile;
    Passage passage = Passage::EastWest;
    int keys = 0;                   ///< The key bit that the player needs.
    std::array<DoorSide, 2> sides;  ///< West and east, or north and south.
    std::string lock;               ///< From lockName.

    [[nodiscard]] bool joinsAreas() const { return sides[0].area != kNoArea && sides[1].area != kNoArea; }
    [[nodiscard]] bool touches(int area) const { return sides[0].area == area || sides[1].area == area; }
};

struct PlacedEnemy {
    TilePos tile;
    ActorKind kind = ActorKind::Guard;
    int area = kNoArea;
    bool deaf = false;
    bool patrols = false;
    // Of its kind.
    std::string id;
    std::string name;
    Role role = Role::Regular;
    bool opensDoors = true;
};

/// What one area holds. The lists index those of AreaMap.
struct AreaContents {
    int tileCount = 0;
    std::vector<int> rooms;
    std::vector<int> doors;
    std::vector<int> enemies;

    [[nodiscard]] bool isFree() const { return rooms.empty(); }
    [[nodiscard]] bool isShared() const { return rooms.size() > 1; }
};

/// A level's areas as the game sets them up. Every list is in reading order, so a door's index is its number.
struct AreaMap {
    Grid<int> roomAt;                 ///< kNoRoom for walls, doors and floor without an area.
    std::vector<AreaContents> areas;  ///< One for each area that the definitions have.
    std::vector<Room> rooms;
    std::vector<DoorLink> doors;
    std::vector<PlacedEnemy> enemies;
    std::vector<TilePos> ambushTiles;

    /// kNoArea wherever there is no room, and outside the map.
    [[nodiscard]] int areaAt(TilePos tile) const;
    [[nodiscard]] std::optional<int> doorAt(TilePos tile) const;
    /// The area must not be free.
    [[nodiscard]] const Room& largestRoomOf(int area) const;
    [[nodiscard]] std::set<TilePos> doorTiles() const;
};

/// `level` is `map` as startLevel left it. The centres of rooms keep off `routes`.
[[nodiscard]] AreaMap findAreas(const Definitions& definitions, const Map& map, const GameState& level,
                                const std::vector<PatrolRoute>& routes);

/// "gold", "silver", the name of a mod's own key without the word "key", "keyless" for a lock that nothing opens, or
/// empty for no lock.
[[nodiscard]] std::string lockName(const Definitions& definitions, int keys);
/// Such as "Door at 32,57 joins areas 1 and 4, with a gold lock".
[[nodiscard]] std::string describe(const DoorLink& door);
/// Such as "Guard at 3,4".
[[nodiscard]] std::string describe(const PlacedEnemy& enemy);

}  // namespace ww
