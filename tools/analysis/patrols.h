#pragma once

#include "engine/sim/game_state.h"

namespace ww {

/// For keeping a set of directions in a byte.
[[nodiscard]] constexpr std::uint8_t bitOf(Direction direction) {
    return static_cast<std::uint8_t>(1 << static_cast<int>(direction));
}

/// What keeps a patroller from taking a step.
struct Obstacle {
    enum class Kind : std::uint8_t {
        Wall,
        Scenery,
        Door,     ///< For a dog, or for anyone's diagonal step.
        Enemy,    ///< Never ends a PatrolRoute, which is walked alone.
        MapEdge,  ///< The original walks on, into stray memory.
    };

    Kind kind = Kind::Wall;
    TilePos tile;
    bool atCorner = false;  ///< It stands beside a diagonal step, not at its end.

    /// Such as "a diagonal step clips the wall at 4,50".
    [[nodiscard]] std::string describe() const;
    bool operator==(const Obstacle&) const = default;
};

struct RouteStep {
    TilePos tile;
    Direction direction = Direction::None;  ///< In which the patroller leaves the tile, or tries to.
    bool onTurnPoint = false;               ///< Even one that points the way it was going.

    bool operator==(const RouteStep&) const = default;
};

/// Where one patroller walks when it has the level to itself. It ends in either a loop or an obstacle.
struct PatrolRoute {
    ActorKind kind = ActorKind::Guard;
    /// The first is its starting tile, which it leaves without looking; so a route that ends at its second step may
    /// end inside a wall. A route that starts out off the map has only the first.
    std::vector<RouteStep> steps;
    std::optional<std::size_t> loopStart;  ///< The step that follows the last.
    std::optional<Obstacle> obstacle;      ///< What refuses the last step.
    /// The first standing enemy on the way, which stops the patroller for as long as it stands there.
    std::optional<Obstacle> enemyInTheWay;
    std::string name;  ///< Of its kind.

    [[nodiscard]] TilePos start() const { return steps.front().tile; }
    [[nodiscard]] TilePos end() const { return steps.back().tile; }
    [[nodiscard]] bool visits(TilePos tile) const {
        return std::ranges::find(steps, tile, &RouteStep::tile) != steps.end();
    }
    /// Where the patroller comes to a halt, be it at the end or before a standing enemy. Empty if it walks for ever.
    [[nodiscard]] std::optional<TilePos> stop() const;
    bool operator==(const PatrolRoute&) const = default;
};

/// A level before its first frame, in which the game's own patrol rule can be tried step by step.
class PatrolGround {
public:
    /// `level` is as startLevel left it. The definitions must outlive this.
    PatrolGround(const Definitions& definitions, const GameState& level);

    /// What refuses a step, whatever turn point `from` holds. Standing enemies count only if nothing else does.
    [[nodiscard]] std::optional<Obstacle> obstacleTo(ActorKind kind, TilePos from, Direction direction);
    [[nodiscard]] PatrolRoute trace(const Actor& patroller);

private:
    [[nodiscard]] Obstacle obstacleOn(TilePos tile, TilePos destination) const;
    [[nodiscard]] std::optional<Obstacle> enemyAcross(TilePos from, Direction direction) const;

    const Definitions& m_definitions;
    GameState m_level;
    Grid<std::uint8_t> m_standingEnemies;
    Grid<std::uint8_t> m_walked;  ///< A bit for each direction in which the route being traced has left a tile.
};

[[nodiscard]] bool isPatrolling(const Actor& actor);

/// The route of every patroller of a level as startLevel left it, in reading order of their starts.
[[nodiscard]] std::vector<PatrolRoute> tracePatrols(const Definitions& definitions, const GameState& level);

/// 1 for each tile of a map that some route reaches.
[[nodiscard]] Grid<std::uint8_t> tilesWalked(const TileRect& mapTiles, const std::vector<PatrolRoute>& routes);

/// Such as "Dog from 6,41: stops at 5,50, where a diagonal step clips the wall at 4,50".
[[nodiscard]] std::string describe(const PatrolRoute& route);

}  // namespace ww
