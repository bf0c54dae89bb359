#include "tools/analysis/terrain.h"

#include "engine/sim/triggers.h"
#include "tools/analysis/patrols.h"
#include "tools/analysis/trigger_terrain.h"

namespace ww {
namespace {

/// What stays in the way once the living have walked off: they are luck, which the search leaves out.
Grid<Occupant> lastingOccupants(const Definitions& definitions, const GameState& level) {
    Grid<Occupant> occupants = level.occupants;
    for (const ActorSlot slot : level.actors) {
        const Actor& actor = level.actorPool[slot];
        if (isPatrolling(actor) || occupants[actor.goal].kind == Occupant::Kind::Mark)
            occupants[actor.goal] = {};
    }
    for (const ActorSlot slot : level.actors) {
        if (const Actor& actor = level.actorPool[slot]; definitions.of(actor.kind).role == Role::Prop)
            occupants[actor.origin] = {Occupant::Kind::Mark, slot};
    }
    return occupants;
}

void readWalls(const Definitions& definitions, const GameState& level, Terrain& terrain) {
    const Grid<Occupant> occupants = lastingOccupants(definitions, level);
    for (const TilePos pos : level.walls.tiles()) {
        const WallCell cell = level.walls[pos];
        TerrainTile& tile = terrain.tiles[pos];
        tile.wall = cell.kind == WallCell::Kind::Wall;
        tile.jamb = isSpoiledByDoor(definitions, cell);
        tile.isSwitch = tile.wall && definitions.tile(cell.value).isSwitch;
        tile.solid = occupants[pos].obstructs();
        tile.stopsWalls = stopsPushwall(occupants[pos], level.quirks);
        tile.hollow = tile.wall && !tile.solid;
    }
    for (const Door& door : level.doors) {
        TerrainTile& tile = terrain.tiles[door.tile];
        const bool opens = level.walls[door.tile].kind == WallCell::Kind::Door;
        tile.wall = tile.isSwitch = false;
        tile.door = tile.stopsWalls = true;
        tile.hollow = !tile.solid;
        tile.solid = tile.solid && !opens;
        tile.lock = tile.hollow ? 0 : definitions.tile(door.code).keys;
    }
}

void readMarkers(const Definitions& definitions, const GameState& level, Terrain& terrain) {
    for (const TilePos pos : level.objects.tiles()) {
        const ObjectDef& object = objectInPlay(definitions, level, pos);
        TerrainTile& tile = terrain.tiles[pos];
        if (object.kind == ObjectKind::None || !triggersAt(level, pos).empty())
            continue;
        // Spear of Destiny has no closing run, so there the tile never ends the level.
        if (object.kind == ObjectKind::Victory)
            tile.endsLevel = definitions.edition() != Edition::Spear || definitions.engine.ownExecutable ||
                             definitions.engine.runsScripts;
        tile.endsLevel = tile.endsLevel || object.kind == ObjectKind::Exit;
        if (object.kind == ObjectKind::Pushwall) {
            tile.marker = true;
            tile.solid = tile.solid || (tile.door && !tile.hollow);
            tile.stopsWalls = tile.stopsWalls || tile.wall;
            tile.lock = 0;
        }
    }
}

void readSwitches(const Definitions& definitions, const GameState& level, Terrain& terrain) {
    // Any more share the last bit, which can only make more seem within reach.
    constexpr int kLastBit = 30;
    std::map<Code, int> bits;
    const auto bitOf = [&](Code code) {
        const int next = std::min(kLastBit, std::popcount(unsigned{kEveryKey}) + static_cast<int>(bits.size()));
        return bits.try_emplace(code, 1 << next).first->second;
    };
    // Nobody can stand on a teleporter, except by landing on it.
    std::map<TilePos, TilePos> onlyPassed = level.teleports;
    for (const auto& [pad, landing] : level.teleports)
        onlyPassed.erase(landing);
    for (const TilePos pos : level.objects.tiles()) {
        TerrainTile& tile = terrain.tiles[pos];
        if (level.objects[pos] == 0 || (!tile.wall && !tile.door) || !triggersAt(level, pos).empty())
            continue;
        if (const ObjectDef& object = objectInPlay(definitions, level, pos); object.kind == ObjectKind::Remote) {
            tile = {.door = true, .stopsWalls = true, .lock = bitOf(level.objects[pos])};
        } else if (object.kind == ObjectKind::Switch && tile.wall) {
            terrain.switches[pos] = bitOf(object.to);
            for (const Direction side : kCardinalDirections) {
                if (const TilePos stand = pos + stepOf(side);
                    terrain.tiles.contains(stand) && !onlyPassed.contains(stand))
                    terrain.tiles[stand].keys |= bitOf(object.to);
            }
        }
    }
}

void readPickup(const PickupInfo& pickup, TerrainTile& tile) {
    // Only what is in view can be picked up, and the inside of a wall never is.
    if (tile.wall)
        return;
    tile.keys |= pickup.keys;
    tile.treasure = tile.treasure || pickup.treasure;
    tile.endsLevel = tile.endsLevel || pickup.isSpear;
}

void readEnemy(const Cast& cast, ActorKind kind, TerrainTile& tile) {
    if (!cast.of(kind).isShootable())
        return;
    for (const ActorKind form : cast.formsOf(kind))
        tile.keys |= cast.of(cast.of(form).drop).keys;
    tile.keyIsCarried = tile.keys != 0;
    tile.finalBoss = cast.deathEndsEpisode(kind);
}

}  // namespace

Terrain readTerrain(const Definitions& definitions, const GameState& level) {
    Terrain terrain{{level.walls.width(), level.walls.height()}, {}, level.inventory.keys, level.teleports};
    readWalls(definitions, level, terrain);
    readMarkers(definitions, level, terrain);
    for (const Item& item : level.items)
        readPickup(definitions.of(item.pickup), terrain.tiles[item.tile]);
    for (const ActorSlot slot : level.actors)
        readEnemy(definitions.cast, level.actorPool[slot].kind, terrain.tiles[level.actorPool[slot].origin]);
    readSwitches(definitions, level, terrain);
    if (definitions.isOfEcWolfMod())
        readTriggers(definitions, level, terrain);
    if (const TerrainTile ground = terrain.at(level.player.tile);
        !hasReported(level, FaultKind::NoStart) && !ground.wall && !ground.door)
        terrain.start = level.player.tile;
    return terrain;
}

Direction Terrain::switchBeside(TilePos tile) const {
    for (const Direction direction : {Direction::East, Direction::West, Direction::North, Direction::South}) {
        if (const TerrainTile wall = at(tile + stepOf(direction));
            wall.isWorkingSwitch() && (wall.switchSides & sideBit(reverseOf(direction))) != 0)
            return direction;
    }
    return Direction::None;
}

Grid<std::uint8_t> Terrain::firingGround(const std::vector<TilePos>& targets) const {
    return spreadFrom(targets, tiles.tiles(), [&](TilePos pos) { return tiles[pos].letsShotsThrough(); });
}

std::vector<TilePos> Terrain::finalBosses() const {
    std::vector<TilePos> bosses;
    for (const TilePos pos : tiles.tiles()) {
        if (tiles[pos].finalBoss)
            bosses.push_back(pos);
    }
    return bosses;
}

bool Terrain::hasExit() const {
    return std::ranges::any_of(tiles.cells(),
                               [](TerrainTile tile) { return tile.isSwitch || tile.endsLevel || tile.finalBoss; });
}

}  // namespace ww
