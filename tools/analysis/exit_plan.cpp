#include "tools/analysis/exit_plan.h"

#include "tools/analysis/blockers.h"

#include <fmt/format.h>
#include <limits>
#include <utility>
#include "tools/analysis/doubts.h"

namespace ww {
namespace {

/// Follows a list of pushes tile by tile, and writes down what the player does between them.
class Walkthrough {
public:
    Walkthrough(Terrain terrain, const ReachOptions& options, int wantedKeys)
        : m_terrain(std::move(terrain)),
          m_player(m_terrain.start.value_or(TilePos{})),
          m_travel(options.travel),
          m_keys(m_terrain.keys),
          m_wantedKeys(wantedKeys) {}

    /// Empty if a push cannot be made, or if they do not lead to an exit.
    std::optional<std::vector<PlanStep>> follow(const std::vector<Push>& pushes) {
        for (const Push& next : pushes) {
            const std::vector<TilePos> region = takeKeys();
            if (std::ranges::find(region, next.wall - stepOf(next.direction)) == region.end() || !push(next))
                return std::nullopt;
        }
        if (!leave(takeKeys()))
            return std::nullopt;
        return m_steps;
    }

private:
    /// Where the player can walk, nearest first.
    [[nodiscard]] std::vector<TilePos> region() const {
        Grid<std::uint8_t> seen(m_terrain.tiles.width(), m_terrain.tiles.height());
        std::vector<TilePos> found{m_player};
        seen[m_player] = 1;
        for (std::size_t done = 0; done < found.size(); ++done) {
            if (m_terrain.tiles[found[done]].endsLevel)
                continue;
            for (const Direction direction : kCardinalDirections) {
                const TilePos next = found[done] + stepOf(direction);
                const TerrainTile tile = m_terrain.at(next);
                if (!tile.solid && (tile.lock & ~m_keys) == 0 && std::exchange(seen[next], 1) == 0)
                    found.push_back(next);
            }
        }
        return found;
    }

    /// Returns the region once every wanted key in it has been taken.
    std::vector<TilePos> takeKeys() {
        for (;;) {
            std::vector<TilePos> tiles = region();
            const auto findKey = [&](bool carried) {
                return std::ranges::find_if(tiles, [&](TilePos pos) {
                    const TerrainTile tile = m_terrain.tiles[pos];
                    return (tile.keys & m_wantedKeys & ~m_keys) != 0 && tile.keyIsCarried == carried;
                });
            };
            const auto lying = findKey(false);
            const auto key = lying != tiles.end() ? lying : findKey(true);
            if (key == tiles.end())
                return tiles;
            const auto kind = key == lying ? PlanStep::Kind::TakeKey : PlanStep::Kind::KillKeyHolder;
            m_steps.push_back({.kind = kind, .tile = *key, .from = *key, .keys = m_terrain.tiles[*key].keys});
            m_keys |= m_steps.back().keys;
            m_player = *key;
        }
    }

    bool push(const Push& push) {
        const TilePos step = stepOf(push.direction);
        const auto track = trackOf(push.wall, push.direction, m_travel,
                                   [this](TilePos next) { return m_terrain.at(next).stopsWalls; });
        const TerrainTile wall = m_terrain.tiles[push.wall];
        if (!wall.isPushwall() || track.empty())
            return false;
        const TilePos landing = track.back();
        m_terrain.tiles[push.wall] = {};
        m_terrain.tiles[landing] = {.wall = true,
                                    .solid = true,
                                    .stopsWalls = true,
                                    .marker = m_terrain.tiles[landing].marker,
                                    .jamb = wall.jamb && keepsJambMark(static_cast<int>(track.size())),
                                    .isSwitch = wall.isSwitch,
                                    .finalBoss = m_terrain.tiles[landing].finalBoss};
        m_player = push.wall - step;
        m_steps.push_back({PlanStep::Kind::Push, push.wall, m_player, push.direction, landing});
        return true;
    }

    bool leave(const std::vector<TilePos>& region) {
        for (const TilePos pos : region) {
            if (const TerrainTile tile = m_terrain.tiles[pos]; tile.endsLevel) {
                m_steps.push_back({.kind = PlanStep::Kind::StepOnVictory, .tile = pos, .from = pos});
                return true;
            }
            if (const Direction side = m_terrain.switchBeside(pos); side != Direction::None) {
                m_steps.push_back({PlanStep::Kind::UseSwitch, pos + stepOf(side), pos, side});
                return true;
            }
        }
        for (const TilePos boss : m_terrain.finalBosses()) {
            const Grid<std::uint8_t> ground = m_terrain.firingGround({boss});
            const auto distance = [&](TilePos pos) {
                return ground[pos] != 0 ? tileDistance(pos, boss) : std::numeric_limits<int>::max();
            };
            if (const TilePos from = std::ranges::min(region, {}, distance); ground[from] != 0) {
                m_steps.push_back({.kind = PlanStep::Kind::KillBoss, .tile = boss, .from = from});
                return true;
            }
        }
        return false;
    }

    Terrain m_terrain;
    TilePos m_player;
    int m_travel;
    int m_keys;
    int m_wantedKeys;
    std::vector<PlanStep> m_steps;
};

/// Leaves out each push, and then each key, that the way out turns out not to need.
std::optional<std::vector<PlanStep>> fewestSteps(const Terrain& terrain, const ReachOptions& options,
                                                 std::vector<Push> pushes) {
    int keys = 0;
    for (const TerrainTile tile : terrain.tiles.cells())
        keys |= tile.keys;
    const auto follow = [&](const std::vector<Push>& some, int someKeys) {
        return Walkthrough(terrain, options, someKeys).follow(some);
    };
    for (auto index = std::ssize(pushes) - 1; index >= 0 && !(options.cancelled && options.cancelled()); --index) {
        std::vector<Push> fewer = pushes;
        fewer.erase(fewer.begin() + index);
        if (follow(fewer, keys))
            pushes = std::move(fewer);
    }
    for (int key = 1; key <= keys; key *= 2) {
        if ((keys & key) != 0 && follow(pushes, keys & ~key))
            keys &= ~key;
    }
    return follow(pushes, keys);
}

}  // namespace

ExitPlan planExit(const Definitions& definitions, const Map& map, const Survey& survey, const ReachOptions& options) {
    const Terrain terrain = readTerrain(definitions, survey.level);
    Reach reach = searchReach(terrain, options);
    if (auto steps = reach.exit == Verdict::Yes ? fewestSteps(terrain, options, reach.wayOut) : std::nullopt) {
        PlanStep& last = steps->back();
        if (definitions.object(map.at(Plane::Objects, last.tile)).pickup == Pickup::Spear && last.tile == last.from)
            last.kind = PlanStep::Kind::TakeSpear;
        return {.verdict = Verdict::Yes, .steps = std::move(*steps)};
    }

    ExitPlan plan{.verdict = reach.exit == Verdict::No ? Verdict::No : Verdict::Undecided,
                  .reason = "The pushwalls can be pushed in too many orders to try, and none that was tried led out.",
                  .region = {map.width(), map.height()}};
    for (const TilePos pos : map.tiles())
        plan.region[pos] = reach.tiles[pos].reached ? 1 : 0;
    if (plan.verdict != Verdict::No)
        return plan;
    const auto door = allowForEnemies(reach, terrain, survey, options);
    const auto code = definitions.engine.ownExecutable && terrain.start
                          ? findUnfamiliarCode(definitions, map, survey.level.skill)
                          : std::nullopt;
    if (reach.exit != Verdict::No) {
        plan.verdict = Verdict::Undecided;
        plan.obstacle = door;
        plan.reason = fmt::format("The way out needs an enemy to open the locked door at {},{}.", door->x, door->y);
    } else if (code) {
        plan.verdict = Verdict::Undecided;
        plan.obstacle = code;
        plan.reason = fmt::format("No way out was found, but the mod's own program may have a use for {}.",
                                  describeUnfamiliarCode(definitions, map, *code));
    } else {
        const auto blocker = Blockers(definitions, map, terrain, reach.tiles).beforeExit();
        plan.reason = explainNoExit(terrain, blocker);
        if (blocker)
            plan.obstacle = blocker->tile;
    }
    return plan;
}

}  // namespace ww
