#pragma once

#include "engine/rules/definitions.h"
#include "tools/analysis/reach_options.h"

namespace ww {

/// What one tile means to a player who is looking for the way on, before anything has been pushed.
struct TerrainTile {
    bool wall : 1 = false;
    bool door : 1 = false;
    bool hollow : 1 = false;      ///< An actor has made a wall, door or blocking static here walk-through.
    bool solid : 1 = false;       ///< Stops the player whatever keys he has.
    bool stopsWalls : 1 = false;  ///< A pushwall comes to rest before it.
    bool marker : 1 = false;
    bool jamb : 1 = false;
    bool isSwitch : 1 = false;
    bool endsLevel : 1 = false;  ///< As soon as he stands on it.
    bool finalBoss : 1 = false;
    bool treasure : 1 = false;
    bool keyIsCarried : 1 = false;
    // What triggers make of a switch that ends the level, and of a pushwall.
    Sides switchSides : 4 = kEastAndWest;
    Sides pushSides : 4 = kEverySide;
    std::uint16_t travel = 0;  ///< If not the engine's usual.
    // A switch counts as a key, with a bit above kEveryKey, and a wall that it removes as a locked door.
    int lock = 0;  ///< The key bits that a door needs.
    int keys = 0;  ///< The key bits that lie here, that the enemy here drops, or of the switches beside it.

    [[nodiscard]] bool isRemote() const { return lock > kEveryKey; }
    [[nodiscard]] bool isPushwall() const { return marker && (wall || door); }
    [[nodiscard]] bool isWorkingSwitch() const { return isSwitch && !jamb && !marker; }
    /// How far it slides when it is pushed this way.
    [[nodiscard]] int travelFor(Direction direction, int usual) const {
        return (pushSides & sideBit(reverseOf(direction))) == 0 ? 0 : travel != 0 ? travel : usual;
    }
    [[nodiscard]] bool letsShotsThrough() const { return hollow || (!wall && !door); }
    bool operator==(const TerrainTile&) const = default;
};

/// A map on one skill, reduced to what reachability depends on. Skills often share one.
struct Terrain {
    Grid<TerrainTile> tiles;
    std::optional<TilePos> start;  ///< Empty if there is none, or if the one in use is in a wall or door.
    int keys = 0;                  ///< Held from the start.
    std::map<TilePos, TilePos> teleports;
    std::map<TilePos, int> switches;     ///< The key bit of each.
    std::map<TilePos, int> switchLocks;  ///< The keys that a switch needs, if any.
    /// For each secret that is not a push, the tiles from which it is found.
    std::vector<std::vector<TilePos>> otherSecrets;
    bool hasPlainPushes = false;  ///< Some pushwall is no secret.
    /// A tile that may do more than is known. It is taken to do nothing, so no search can prove that there is no way.
    std::optional<TilePos> doubt;
    bool hasDoubtfulEnemy = false;

    /// Off the map is solid rock.
    [[nodiscard]] TerrainTile at(TilePos tile) const {
        return tiles.valueOr(tile, {.wall = true, .solid = true, .stopsWalls = true});
    }
    /// Where the player stands after walking into a tile.
    [[nodiscard]] TilePos landingOf(TilePos tile) const {
        const auto way = teleports.find(tile);
        return way == teleports.end() ? tile : way->second;
    }
    /// The way to face from `tile` to use a switch that never moves, or None.
    [[nodiscard]] Direction switchBeside(TilePos tile) const;
    /// Not 0 on the tiles from which only blocking statics part the player from an enemy on one of `targets`.
    [[nodiscard]] Grid<std::uint8_t> firingGround(const std::vector<TilePos>& targets) const;
    [[nodiscard]] std::vector<TilePos> finalBosses() const;
    /// Whether there is anything that could end the level, usable or not.
    [[nodiscard]] bool hasExit() const;
    bool operator==(const Terrain&) const = default;
};

/// `level` is as startLevel left it.
[[nodiscard]] Terrain readTerrain(const Definitions& definitions, const GameState& level);

/// The tiles that a wall slides over when it is pushed, of which the last is where it comes to rest.
template <typename Predicate>
[[nodiscard]] std::vector<TilePos> trackOf(TilePos wall, Direction direction, int travel, Predicate stops) {
    std::vector<TilePos> track;
    for (TilePos next = wall + stepOf(direction); std::ssize(track) < travel && !stops(next);
         next = next + stepOf(direction))
        track.push_back(next);
    return track;
}

/// The step from a door to the tile east or south of it: along its passage, and along its sheet.
[[nodiscard]] constexpr TilePos alongPassage(Passage passage) {
    return passage == Passage::EastWest ? TilePos{1, 0} : TilePos{0, 1};
}
[[nodiscard]] constexpr TilePos towardJamb(Passage passage) {
    return passage == Passage::EastWest ? TilePos{0, 1} : TilePos{1, 0};
}

/// Marks `seeds`, and every tile that can be got to from them over shared edges and through tiles that `enters`.
template <typename Predicate>
[[nodiscard]] Grid<std::uint8_t> spreadFrom(std::vector<TilePos> seeds, const TileRect& map, Predicate enters) {
    Grid<std::uint8_t> marked(map.width(), map.height());
    for (const TilePos seed : seeds)
        marked[seed] = 1;
    while (!seeds.empty()) {
        const TilePos tile = seeds.back();
        seeds.pop_back();
        for (const Direction direction : kCardinalDirections) {
            const TilePos next = tile + stepOf(direction);
            if (marked.valueOr(next, 1) == 0 && enters(next)) {
                marked[next] = 1;
                seeds.push_back(next);
            }
        }
    }
    return marked;
}

}  // namespace ww
