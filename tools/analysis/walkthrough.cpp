#include "tools/analysis/walkthrough.h"

#include <limits>
#include <utility>

namespace ww {
namespace {

class Walkthrough {
public:
    Walkthrough(Terrain terrain, std::span<const Push> pushes, int travel, int wantedKeys)
        : m_terrain(std::move(terrain)),
          m_pushes(pushes),
          m_player(m_terrain.start.value_or(TilePos{})),
          m_travel(travel),
          m_keys(m_terrain.keys),
          m_wantedKeys(wantedKeys) {}

    /// Takes the nearest key while there is one, and then makes the next push. Only a teleporter can make that wrong,
    /// so only then are other orders tried, each for one of `triesLeft`.
    std::optional<std::vector<PlanStep>> follow(int& triesLeft) {
        for (;;) {
            const std::vector<TilePos> tiles = region();
            const std::vector<PlanStep> errands = waysToKeys(tiles);
            if (m_terrain.teleports.empty() && !errands.empty()) {
                take(errands.front());
                continue;
            }
            for (std::size_t index = 0; index < errands.size() && triesLeft-- > 0; ++index) {
                Walkthrough trial = *this;
                trial.take(errands[index]);
                if (auto steps = trial.follow(triesLeft))
                    return steps;
            }
            if (m_pushes.empty())
                return leave(tiles) ? std::optional(m_steps) : std::nullopt;
            const Push& next = m_pushes.front();
            m_pushes = m_pushes.subspan(1);
            if (std::ranges::find(tiles, next.wall - stepOf(next.direction)) == tiles.end() || !push(next))
                return std::nullopt;
        }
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
                const TilePos entered = found[done] + stepOf(direction);
                const TilePos next = m_terrain.landingOf(entered);
                if (isOpen(entered) && isOpen(next) && std::exchange(seen[next], 1) == 0)
                    found.push_back(next);
            }
        }
        return found;
    }

    [[nodiscard]] bool isOpen(TilePos pos) const {
        const TerrainTile tile = m_terrain.at(pos);
        return !tile.solid && (tile.lock & ~m_keys) == 0;
    }

    /// Nearest first, but those that need a fight last.
    [[nodiscard]] std::vector<PlanStep> waysToKeys(const std::vector<TilePos>& tiles) const {
        const int lacking = m_wantedKeys & ~m_keys;
        std::vector<PlanStep> ways;
        for (const TilePos pos : tiles) {
            const TerrainTile tile = m_terrain.tiles[pos];
            if ((tile.keys & lacking) == 0 || tile.endsLevel)
                continue;
            if ((tile.keys & lacking & kEveryKey) != 0) {
                const auto kind = tile.keyIsCarried ? PlanStep::Kind::KillKeyHolder : PlanStep::Kind::TakeKey;
                ways.push_back({.kind = kind, .tile = pos, .from = pos, .keys = tile.keys & kEveryKey});
            }
            // With no side, it is one that he treads on.
            using enum Direction;
            for (const Direction side : {East, North, West, South, None}) {
                const auto lever = m_terrain.switches.find(pos + stepOf(side));
                const auto lock = m_terrain.switchLocks.find(pos + stepOf(side));
                if (lever != m_terrain.switches.end() && (lever->second & lacking & tile.keys) != 0 &&
                    (lock == m_terrain.switchLocks.end() || (lock->second & ~m_keys) == 0))
                    ways.push_back({PlanStep::Kind::OpenRemotely, lever->first, pos, side, {}, lever->second});
            }
        }
        std::ranges::stable_partition(ways,
                                      [](const PlanStep& way) { return way.kind != PlanStep::Kind::KillKeyHolder; });
        return ways;
    }

    void take(const PlanStep& step) {
        m_steps.push_back(step);
        m_keys |= step.keys;
        m_player = step.from;
    }

    bool push(const Push& push) {
        const TilePos step = stepOf(push.direction);
        const auto track =
            trackOf(push.wall, push.direction, m_terrain.tiles[push.wall].travelFor(push.direction, m_travel),
                    [this](TilePos next) { return m_terrain.at(next).stopsWalls; });
        const TerrainTile wall = m_terrain.tiles[push.wall];
        if (!wall.isPushwall() || track.empty())
            return false;
        const TilePos landing = track.back();
        m_terrain.tiles[push.wall] = {.keys = wall.keys};
        m_terrain.tiles[landing] = {.wall = true,
                                    .solid = true,
                                    .stopsWalls = true,
                                    .marker = m_terrain.tiles[landing].marker,
                                    .jamb = wall.jamb && keepsJambMark(static_cast<int>(track.size())),
                                    .isSwitch = wall.isSwitch,
                                    .finalBoss = m_terrain.tiles[landing].finalBoss,
                                    .pushSides = m_terrain.tiles[landing].pushSides,
                                    .travel = m_terrain.tiles[landing].travel};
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
    std::span<const Push> m_pushes;  ///< Those still to make.
    TilePos m_player;
    int m_travel;
    int m_keys;
    int m_wantedKeys;
    std::vector<PlanStep> m_steps;
};

}  // namespace

std::optional<std::vector<PlanStep>> walkThrough(const Terrain& terrain, const std::vector<Push>& pushes, int travel,
                                                 int wantedKeys) {
    int triesLeft = 200;
    return Walkthrough(terrain, pushes, travel, wantedKeys).follow(triesLeft);
}

}  // namespace ww
