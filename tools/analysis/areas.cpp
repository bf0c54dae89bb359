#include "tools/analysis/areas.h"

#include "formats/base/text.h"

#include <fmt/format.h>

namespace ww {
namespace {

int areaOfFloor(const Definitions& definitions, const GameState& level, TilePos tile) {
    return level.floors.contains(tile) ? definitions.tile(level.floors[tile]).area : kNoArea;
}

/// Each tile's area, with doors and walls left out and pushwalls marked as a way through.
constexpr int kWayThrough = -1;

Grid<int> roomFloors(const Definitions& definitions, const Map& map, const GameState& level) {
    Grid<int> floors(map.width(), map.height(), kNoArea);
    for (const TilePos tile : map.tiles()) {
        const TileKind kind = definitions.tile(map.at(Plane::Walls, tile)).kind;
        const ObjectKind object = definitions.object(level.objects[tile]).kind;
        if (kind == TileKind::Floor || kind == TileKind::Ambush)
            floors[tile] = areaOfFloor(definitions, level, tile);
        else if (kind == TileKind::Wall && (object == ObjectKind::Pushwall || object == ObjectKind::Remote))
            floors[tile] = kWayThrough;
    }
    return floors;
}

void findRooms(const Grid<int>& floors, AreaMap& found) {
    Grid<int> lastVisitor(floors.width(), floors.height(), kNoRoom);
    std::vector<TilePos> pending;
    for (const TilePos seed : floors.tiles()) {
        if (floors[seed] == kNoArea || floors[seed] == kWayThrough || lastVisitor[seed] != kNoRoom)
            continue;
        const int index = static_cast<int>(found.rooms.size());
        Room room{.area = floors[seed], .first = seed, .centre = seed, .bounds = {seed, seed}};
        lastVisitor[seed] = index;
        pending.push_back(seed);
        while (!pending.empty()) {
            const TilePos tile = pending.back();
            pending.pop_back();
            if (floors[tile] == room.area) {
                found.roomAt[tile] = index;
                ++room.tileCount;
                room.bounds.first.x = std::min(room.bounds.first.x, tile.x);
                room.bounds.last = {std::max(room.bounds.last.x, tile.x), std::max(room.bounds.last.y, tile.y)};
            }
            for (const Direction direction : kCardinalDirections) {
                const TilePos next = tile + stepOf(direction);
                const int floor = floors.valueOr(next, kNoArea);
                if ((floor == room.area || floor == kWayThrough) && lastVisitor[next] != index) {
                    lastVisitor[next] = index;
                    pending.push_back(next);
                }
            }
        }
        found.rooms.push_back(room);
    }
}

/// How many tiles lie between each tile and the edge of its room, plus one.
Grid<int> depthInRooms(const Grid<int>& roomAt) {
    Grid<int> depth(roomAt.width(), roomAt.height());
    const auto nearest = [&](TilePos tile, int sign) {
        int least = roomAt.width();
        for (const TilePos offset : {TilePos{sign, 0}, TilePos{-1, sign}, TilePos{0, sign}, TilePos{1, sign}})
            least = std::min(least, roomAt.valueOr(tile + offset, kNoRoom) == roomAt[tile] ? depth[tile + offset] : 0);
        return least + 1;
    };
    for (const TilePos tile : roomAt.tiles()) {
        if (roomAt[tile] != kNoRoom)
            depth[tile] = nearest(tile, -1);
    }
    for (const TilePos mirrored : roomAt.tiles()) {
        const TilePos tile = roomAt.tiles().last - mirrored;
        if (roomAt[tile] != kNoRoom)
            depth[tile] = std::min(depth[tile], nearest(tile, 1));
    }
    return depth;
}

/// Prefers a tile with no object or route on it, then one far from the walls, then one near the middle.
void findCentres(const Map& map, const Grid<std::uint8_t>& walked, AreaMap& found) {
    const Grid<int> depth = depthInRooms(found.roomAt);
    std::vector<std::tuple<bool, bool, int, int>> best(found.rooms.size());
    for (const TilePos tile : map.tiles()) {
        const int index = found.roomAt[tile];
        if (index == kNoRoom)
            continue;
        Room& room = found.rooms[index];
        const TilePos offCentre = tile + tile - room.bounds.first - room.bounds.last;
        const std::tuple merit{map.at(Plane::Objects, tile) == 0, !walked[tile], depth[tile],
                               -std::abs(offCentre.x) - std::abs(offCentre.y)};
        if (merit > best[index]) {
            best[index] = merit;
            room.centre = tile;
        }
    }
}

void findDoors(const Definitions& definitions, const GameState& level, AreaMap& found) {
    const auto sideAt = [&](TilePos tile) {
        return DoorSide{tile, areaOfFloor(definitions, level, tile), found.roomAt.valueOr(tile, kNoRoom)};
    };
    for (const Door& door : level.doors) {
        const TilePos across = door.passage == Passage::EastWest ? TilePos{1, 0} : TilePos{0, 1};
        found.doors.push_back({door.tile,
                               door.passage,
                               definitions.tile(door.code).keys,
                               {sideAt(door.tile - across), sideAt(door.tile + across)},
                               lockName(definitions, definitions.tile(door.code).keys)});
    }
}

void findEnemies(const Definitions& definitions, const Map& map, const GameState& level, AreaMap& found) {
    for (const ActorSlot slot : level.actors) {
        const Actor& actor = level.actorPool[slot];
        if (const ActorInfo& info = definitions.of(actor.kind); info.isEnemy())
            found.enemies.push_back({actor.origin, actor.kind, actor.area, actor.ambusher,
                                     actor.state == State::Patrol1, info.id, info.name, info.role, info.opensDoors});
    }
    for (const TilePos tile : map.tiles()) {
        if (definitions.tile(map.at(Plane::Walls, tile)).kind == TileKind::Ambush)
            found.ambushTiles.push_back(tile);
    }
}

void listContents(AreaMap& found) {
    const int areaCount = static_cast<int>(found.areas.size());
    for (int index = 0; index < std::ssize(found.rooms); ++index) {
        AreaContents& contents = found.areas[found.rooms[index].area];
        contents.rooms.push_back(index);
        contents.tileCount += found.rooms[index].tileCount;
    }
    for (int index = 0; index < std::ssize(found.doors); ++index) {
        const auto& [one, other] = found.doors[index].sides;
        if (one.area < areaCount)
            found.areas[one.area].doors.push_back(index);
        if (other.area < areaCount && other.area != one.area)
            found.areas[other.area].doors.push_back(index);
    }
    for (int index = 0; index < std::ssize(found.enemies); ++index) {
        if (found.enemies[index].area < areaCount)
            found.areas[found.enemies[index].area].enemies.push_back(index);
    }
}

}  // namespace

int AreaMap::areaAt(TilePos tile) const {
    const int room = roomAt.valueOr(tile, kNoRoom);
    return room == kNoRoom ? kNoArea : rooms[room].area;
}

std::optional<int> AreaMap::doorAt(TilePos tile) const {
    const auto door = std::ranges::lower_bound(doors, tile, {}, &DoorLink::tile);
    if (door == doors.end() || door->tile != tile)
        return std::nullopt;
    return static_cast<int>(door - doors.begin());
}

std::set<TilePos> AreaMap::doorTiles() const {
    std::set<TilePos> tiles;
    for (const DoorLink& door : doors)
        tiles.insert(door.tile);
    return tiles;
}

const Room& AreaMap::largestRoomOf(int area) const {
    return rooms[std::ranges::max(areas[area].rooms, {}, [&](int room) { return rooms[room].tileCount; })];
}

AreaMap findAreas(const Definitions& definitions, const Map& map, const GameState& level,
                  const std::vector<PatrolRoute>& routes) {
    AreaMap found;
    found.roomAt = Grid<int>(map.width(), map.height(), kNoRoom);
    found.areas.resize(definitions.areaCount());
    findRooms(roomFloors(definitions, map, level), found);
    findCentres(map, tilesWalked(map.tiles(), routes), found);
    findDoors(definitions, level, found);
    findEnemies(definitions, map, level, found);
    listContents(found);
    return found;
}

std::string lockName(const Definitions& definitions, int keys) {
    switch (keys) {
    case 0: return "";
    case 1: return "gold";
    case 2: return "silver";
    default: break;
    }
    const auto key = definitions.findObject(
        [&](const ObjectDef& object) { return (definitions.of(object.pickup).keys & keys) != 0; });
    const std::string name = key ? lowerCased(definitions.object(*key).name) : "keyless";
    return name.ends_with(" key") ? name.substr(0, name.size() - 4) : name;
}

std::string describe(const PlacedEnemy& enemy) {
    return fmt::format("{} at {},{}", enemy.name, enemy.tile.x, enemy.tile.y);
}

std::string describe(const DoorLink& door) {
    const auto& [one, other] = door.sides;
    const std::string joins = !door.joinsAreas()       ? "joins no areas"
                              : one.area == other.area ? fmt::format("lies within area {}", one.area)
                                                       : fmt::format("joins areas {} and {}", one.area, other.area);
    const std::string lock = door.keys == 0 ? "" : fmt::format(", with a {} lock", door.lock);
    return fmt::format("Door at {},{} {}{}", door.tile.x, door.tile.y, joins, lock);
}

}  // namespace ww
