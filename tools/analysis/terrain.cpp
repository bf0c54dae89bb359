#include "tools/analysis/terrain.h"

#include "engine/sim/world.h"
#include "tools/analysis/patrols.h"

namespace ww {
namespace {

/// What stays in the way once the living have walked off: they are luck, which the search leaves out.
Grid<Occupant> lastingOccupants(const GameState& level) {
    Grid<Occupant> occupants = level.occupants;
    for (const ActorSlot slot : level.actors) {
        const Actor& actor = level.actorPool[slot];
        if (isPatrolling(actor) || occupants[actor.goal].kind == Occupant::Kind::Mark)
            occupants[actor.goal] = {};
    }
    for (const ActorSlot slot : level.actors) {
        if (const Actor& actor = level.actorPool[slot]; infoOf(actor.kind).role == Role::Prop)
            occupants[actor.origin] = {Occupant::Kind::Mark, slot};
    }
    return occupants;
}

void readWalls(const Definitions& definitions, const GameState& level, Terrain& terrain) {
    const Grid<Occupant> occupants = lastingOccupants(level);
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
        tile.lock = static_cast<std::uint8_t>(tile.hollow ? 0 : definitions.tile(door.code).keys);
    }
}

void readMarkers(const Definitions& definitions, const GameState& level, Terrain& terrain) {
    for (const TilePos pos : level.objects.tiles()) {
        const ObjectDef& object = definitions.object(level.objects[pos]);
        TerrainTile& tile = terrain.tiles[pos];
        // Spear of Destiny has no closing run, so there the tile never ends the level.
        if (object.kind == ObjectKind::Victory)
            tile.endsLevel = definitions.edition() != Edition::Spear;
        if (object.kind == ObjectKind::Pushwall) {
            tile.marker = true;
            tile.solid = tile.solid || (tile.door && !tile.hollow);
            tile.stopsWalls = tile.stopsWalls || tile.wall;
            tile.lock = 0;
        }
    }
}

void readPickup(Pickup pickup, TerrainTile& tile) {
    // Only what is in view can be picked up, and the inside of a wall never is.
    if (tile.wall)
        return;
    tile.keys = static_cast<std::uint8_t>(infoOf(pickup).keys);
    tile.treasure = infoOf(pickup).treasure;
    tile.endsLevel = pickup == Pickup::Spear;
}

void readEnemy(ActorKind kind, TerrainTile& tile) {
    tile.keys = static_cast<std::uint8_t>(infoOf(infoOf(kind).drop).keys);
    tile.keyIsCarried = tile.keys != 0;
    tile.finalBoss = infoOf(kind).role == Role::Boss && deathEndsEpisode(kind);
}

}  // namespace

Terrain readTerrain(const Definitions& definitions, const GameState& level) {
    Terrain terrain{{level.walls.width(), level.walls.height()}, {}, level.inventory.keys};
    readWalls(definitions, level, terrain);
    readMarkers(definitions, level, terrain);
    for (const Item& item : level.items)
        readPickup(item.pickup, terrain.tiles[item.tile]);
    for (const ActorSlot slot : level.actors)
        readEnemy(level.actorPool[slot].kind, terrain.tiles[level.actorPool[slot].origin]);
    if (const TerrainTile ground = terrain.at(level.player.tile);
        !hasReported(level, FaultKind::NoStart) && !ground.wall && !ground.door)
        terrain.start = level.player.tile;
    return terrain;
}

Direction Terrain::switchBeside(TilePos tile) const {
    for (const Direction direction : {Direction::East, Direction::West}) {
        if (at(tile + stepOf(direction)).isWorkingSwitch())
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
