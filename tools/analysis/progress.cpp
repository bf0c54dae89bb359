#include "tools/analysis/progress.h"

#include "engine/sim/world.h"
#include "tools/analysis/terrain.h"

namespace ww {
namespace {

/// A level has few sets of keys in practice. Only a mod's switches could make more.
constexpr std::size_t kMostKeySets = 64;

bool isExitAt(const Terrain& terrain, TilePos tile) {
    return terrain.tiles[tile].endsLevel || terrain.tiles[tile].finalBoss ||
           terrain.switchBeside(tile) != Direction::None;
}

bool leadsToSecretLevel(const Definitions& definitions, const GameState& level, TilePos tile) {
    const ObjectDef& object = objectInPlay(definitions, level, tile);
    if (object.kind == ObjectKind::Exit)
        return object.isSecret;
    return object.kind != ObjectKind::Victory && !object.isActor() && definitions.tile(level.floors[tile]).isSecretExit;
}

bool canPushInto(const Terrain& terrain, TilePos tile, Direction direction) {
    return terrain.at(tile).isPushwall() && !terrain.at(tile + stepOf(direction)).stopsWalls;
}

/// Where the player gets to if he takes only the keys in `allowed`, and every pushwall that can move gets out of his
/// way.
Grid<std::uint8_t> reachWithKeys(const Terrain& terrain, int allowed) {
    Grid<std::uint8_t> reached(terrain.tiles.width(), terrain.tiles.height());
    std::vector<TilePos> pending{*terrain.start};
    std::vector<TilePos> locked;
    int keys = terrain.keys;
    reached[*terrain.start] = 1;
    const auto enter = [&](TilePos tile) {
        if ((terrain.tiles[tile].lock & ~keys) != 0)
            locked.push_back(tile);
        else if (const TilePos landing = terrain.landingOf(tile); std::exchange(reached[landing], 1) == 0)
            pending.push_back(landing);
    };
    while (!pending.empty()) {
        const TilePos tile = pending.back();
        pending.pop_back();
        if (const int gained = terrain.tiles[tile].keys & allowed & ~keys; gained != 0) {
            keys |= gained;
            for (const TilePos door : std::exchange(locked, {}))
                enter(door);
        }
        for (const Direction side : kCardinalDirections) {
            const TilePos next = tile + stepOf(side);
            if (reached.valueOr(next, 1) == 0 && !terrain.tiles[tile].endsLevel &&
                (!terrain.tiles[next].solid || canPushInto(terrain, next, side)))
                enter(next);
        }
    }
    return reached;
}

Grid<int> findKeysNeeded(const Terrain& terrain) {
    Grid<int> needed(terrain.tiles.width(), terrain.tiles.height(), kOutOfReach);
    int locks = 0;
    for (const TerrainTile tile : terrain.tiles.cells())
        locks |= tile.lock & kEveryKey;
    const Grid<std::uint8_t> reached = reachWithKeys(terrain, ~0);
    std::ranges::transform(reached.cells(), needed.cells().begin(), [](int is) { return is != 0 ? 0 : kOutOfReach; });
    for (int key = 1; key <= locks; key *= 2) {
        const Grid<std::uint8_t> without = (locks & key) != 0 ? reachWithKeys(terrain, ~key) : reached;
        for (std::size_t index = 0; index < reached.cells().size(); ++index)
            needed.cells()[index] |= reached.cells()[index] != without.cells()[index] ? key : 0;
    }
    return needed;
}

std::vector<TilePos> shortestWay(const Terrain& terrain, const std::function<bool(TilePos)>& isGoal, bool mayPush) {
    struct Visit {
        TilePos tile;
        int keys = 0;
        int from = -1;
    };
    std::vector<Visit> visits{{*terrain.start, terrain.keys, -1}};
    std::map<int, Grid<std::uint8_t>> seen;
    for (int next = 0; next < std::ssize(visits); ++next) {
        const TilePos tile = visits[next].tile;
        const int keys = visits[next].keys | terrain.tiles[tile].keys;
        if (isGoal(tile)) {
            std::vector<TilePos> way;
            for (int index = next; index >= 0; index = visits[index].from)
                way.push_back(visits[index].tile);
            return {way.rbegin(), way.rend()};
        }
        if (terrain.tiles[tile].endsLevel || (seen.size() == kMostKeySets && !seen.contains(keys)))
            continue;
        auto& seenWithKeys = seen.try_emplace(keys, terrain.tiles.width(), terrain.tiles.height()).first->second;
        for (const Direction side : kCardinalDirections) {
            const TilePos entered = tile + stepOf(side);
            const TerrainTile there = terrain.at(entered);
            const bool isFree = !there.solid || (mayPush && canPushInto(terrain, entered, side));
            if (isFree && (there.lock & ~keys) == 0 && std::exchange(seenWithKeys[entered], 1) == 0)
                visits.push_back({terrain.landingOf(entered), keys, next});
        }
    }
    return {};
}

std::vector<TilePos> findWayThrough(Terrain terrain, const std::function<bool(TilePos)>& isGoal) {
    if (auto open = shortestWay(terrain, isGoal, false); !open.empty())
        return open;
    // The walls that this way pushes come to rest somewhere, so it is sought again with them there.
    const std::vector<TilePos> hopeful = shortestWay(terrain, isGoal, true);
    for (std::size_t index = 1; index < hopeful.size(); ++index) {
        const TilePos wall = hopeful[index];
        if (!terrain.tiles[wall].isPushwall())
            continue;
        const auto track = trackOf(wall, directionOf(wall - hopeful[index - 1]), kShortTravel,
                                   [&](TilePos next) { return terrain.at(next).stopsWalls; });
        if (track.empty())
            return {};
        terrain.tiles[wall] = {};
        terrain.tiles[track.back()].solid = terrain.tiles[track.back()].stopsWalls = true;
    }
    return hopeful.empty() ? hopeful : shortestWay(terrain, isGoal, false);
}

}  // namespace

std::vector<Landmark> findLandmarks(const Definitions& definitions, const Survey& survey) {
    using enum Landmark::Kind;
    const Terrain terrain = readTerrain(definitions, survey.level);
    std::vector<Landmark> found;
    Grid<std::uint8_t> isExit(terrain.tiles.width(), terrain.tiles.height());
    for (const TilePos pos : terrain.tiles.tiles()) {
        const TerrainTile tile = terrain.tiles[pos];
        if (tile.isPushwall())
            found.push_back({Secret, pos});
        if (tile.solid)
            continue;
        if ((tile.keys & kEveryKey) != 0)
            found.push_back({Key, pos, tile.keys & kEveryKey});
        isExit[pos] = !tile.door && isExitAt(terrain, pos) ? 1 : 0;
        if (isExit[pos] != 0 && isExit.valueOr(pos - TilePos{1, 0}, 0) == 0 &&
            isExit.valueOr(pos - TilePos{0, 1}, 0) == 0)
            found.push_back({leadsToSecretLevel(definitions, survey.level, pos) ? SecretExit : Exit, pos});
    }
    // The back of a switch often shows in unused space, where there is nothing else.
    std::erase_if(found, [&](const Landmark& mark) {
        if ((mark.kind != Exit && mark.kind != SecretExit) || terrain.switchBeside(mark.tile) == Direction::None)
            return false;
        bool hasWayIn = false;
        std::ignore = spreadFrom({mark.tile}, terrain.tiles.tiles(), [&](TilePos pos) {
            const TerrainTile tile = terrain.tiles[pos];
            hasWayIn = hasWayIn || tile.door || tile.isPushwall() || survey.level.objects[pos] != 0;
            return !hasWayIn && !tile.wall;
        });
        return !hasWayIn && survey.level.objects[mark.tile] == 0;
    });
    for (const DoorLink& door : survey.areas.doors) {
        if (door.keys != 0)
            found.push_back({Lock, door.tile, door.keys});
    }
    if (terrain.start)
        found.push_back({Start, *terrain.start, 0, definitions.object(survey.level.objects[*terrain.start]).facing});
    std::ranges::stable_sort(found, {}, &Landmark::kind);
    return found;
}

Progress findProgress(const Definitions& definitions, const GameState& level) {
    const Terrain terrain = readTerrain(definitions, level);
    if (!terrain.start)
        return {{terrain.tiles.width(), terrain.tiles.height(), kOutOfReach}, {}};
    Progress progress{findKeysNeeded(terrain), {}};
    for (const bool secretWillDo : {false, true}) {
        if (!progress.way.empty())
            break;
        progress.way = findWayThrough(terrain, [&](TilePos tile) {
            return isExitAt(terrain, tile) && (secretWillDo || !leadsToSecretLevel(definitions, level, tile));
        });
    }
    return progress;
}

const std::vector<Landmark>& MapFacts::landmarks() const {
    if (!m_landmarks)
        m_landmarks = findLandmarks(m_definitions, m_survey);
    return *m_landmarks;
}

const Progress& MapFacts::progress() const {
    if (!m_progress)
        m_progress = findProgress(m_definitions, m_survey.level);
    return *m_progress;
}

}  // namespace ww
