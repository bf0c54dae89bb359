#include "tools/analysis/terrain.h"

namespace ww {
namespace {

void readWallPlane(const Definitions& definitions, const Map& map, Terrain& terrain) {
    // A door copies the floor code west or north of it, and vanishes with the ambush tiles if that is theirs.
    Grid<std::uint8_t> ambush(map.width(), map.height());
    for (const TilePos pos : map.tiles()) {
        const TileDef& def = definitions.tile(map.at(Plane::Walls, pos));
        TerrainTile& tile = terrain.tiles[pos];
        ambush[pos] = def.kind == TileKind::Ambush ? 1 : 0;
        if (def.kind == TileKind::Wall) {
            tile.wall = tile.solid = tile.stopsWalls = true;
            tile.isSwitch = def.isSwitch;
        }
        if (def.kind != TileKind::Door)
            continue;
        ambush[pos] = ambush.valueOr(pos - alongPassage(def.passage), 0);
        tile.door = tile.stopsWalls = true;
        tile.solid = ambush[pos] != 0;
        tile.lock = static_cast<std::uint8_t>(def.keys);

        const TilePos earlier = pos - towardJamb(def.passage);
        for (const TilePos jamb : {earlier, pos + towardJamb(def.passage)}) {
            if (map.contains(jamb))
                terrain.tiles[jamb].jamb = true;
        }
        // The jamb flag spoils the number of a door that was set up earlier.
        if (terrain.at(earlier).door)
            terrain.tiles[earlier].solid = true;
    }
}

void readPickup(const ObjectDef& object, TerrainTile& tile) {
    // Only what is in view can be picked up, and the inside of a wall never is.
    if (tile.wall)
        return;
    tile.keys = static_cast<std::uint8_t>(infoOf(object.pickup).keys);
    tile.treasure = infoOf(object.pickup).treasure;
    tile.endsLevel = object.pickup == Pickup::Spear;
}

void readEnemy(const ObjectDef& object, TerrainTile& tile) {
    tile.keys = static_cast<std::uint8_t>(infoOf(infoOf(object.actor).drop).keys);
    tile.keyIsCarried = tile.keys != 0;
    tile.finalBoss = infoOf(object.actor).role == Role::Boss && deathEndsEpisode(object.actor);
}

void makeHollow(TerrainTile& tile) {
    if (!tile.solid && !tile.door)
        return;
    tile.hollow = true;
    tile.solid = false;
    tile.lock = 0;
    tile.stopsWalls = tile.wall || tile.door;
}

}  // namespace

Terrain readTerrain(const Definitions& definitions, const Map& map, int skill) {
    Terrain terrain{{map.width(), map.height()}, {}};
    readWallPlane(definitions, map, terrain);

    std::vector<TilePos> trodden;
    for (const TilePos pos : map.tiles()) {
        const ObjectDef& object = definitions.object(map.at(Plane::Objects, pos));
        if (object.kind == ObjectKind::None || object.leastSkill > skill)
            continue;
        TerrainTile& tile = terrain.tiles[pos];
        if (object.isActor())
            trodden.push_back(pos);
        if (object.patrols() && map.contains(pos + stepOf(object.facing)))
            trodden.push_back(pos + stepOf(object.facing));
        if (object.blocking && !tile.door)
            tile.solid = tile.stopsWalls = true;

        switch (object.kind) {
        case ObjectKind::Start: terrain.start = tile.wall || tile.door ? std::nullopt : std::optional(pos); break;
        case ObjectKind::Pickup: readPickup(object, tile); break;
        case ObjectKind::Enemy: readEnemy(object, tile); break;
        case ObjectKind::Corpse: tile.stopsWalls = true; break;
        // Spear of Destiny has no closing run, so there the tile never ends the level.
        case ObjectKind::Victory: tile.endsLevel = definitions.edition() != Edition::Spear; break;
        case ObjectKind::Pushwall:
            tile.marker = true;
            tile.solid = tile.solid || tile.door;
            tile.lock = 0;
            break;
        default: break;
        }
    }
    for (const TilePos pos : trodden)
        makeHollow(terrain.tiles[pos]);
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
