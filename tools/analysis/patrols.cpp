#include "tools/analysis/patrols.h"

#include "engine/sim/walking.h"

#include <fmt/format.h>

namespace ww {
namespace {

/// The end of a step, then the two tiles that it cuts past. For a straight step those are its end and its start.
std::array<TilePos, 3> tilesOfStep(TilePos from, Direction direction) {
    const TilePos step = stepOf(direction);
    return {from + step, from + TilePos{step.x, 0}, from + TilePos{0, step.y}};
}

}  // namespace

std::string Obstacle::describe() const {
    if (kind == Kind::MapEdge)
        return "the map ends";
    if (kind == Kind::Door && !atCorner)
        return fmt::format("the door at {},{} is shut to it", tile.x, tile.y);
    constexpr std::array<std::string_view, 4> kNames{"wall", "scenery", "door", "enemy"};
    const std::string what = fmt::format("the {} at {},{}", kNames[static_cast<std::size_t>(kind)], tile.x, tile.y);
    return atCorner ? "a diagonal step clips " + what : what + " is in the way";
}

std::optional<TilePos> PatrolRoute::stop() const {
    if (!enemyInTheWay)
        return obstacle ? std::optional(end()) : std::nullopt;
    const auto meetsEnemy = [&](const RouteStep& step) {
        const auto tiles = tilesOfStep(step.tile, step.direction);
        return step.tile != enemyInTheWay->tile && std::ranges::find(tiles, enemyInTheWay->tile) != tiles.end();
    };
    const auto step = std::find_if(steps.begin() + 1, steps.end(), meetsEnemy);
    return step == steps.end() ? start() : step->tile;
}

PatrolGround::PatrolGround(const Definitions& definitions, const GameState& level)
    : m_definitions(definitions),
      m_level(level),
      m_standingEnemies(level.walls.width(), level.walls.height()),
      m_walked(level.walls.width(), level.walls.height()) {
    for (const ActorSlot slot : level.actors) {
        const Actor& actor = level.actorPool[slot];
        if (actor.shootable && !isPatrolling(actor))
            m_standingEnemies[actor.origin] = 1;
        // Scenery that was set up after the patroller facing it lasts only until that one's first turn.
        if (isPatrolling(actor) && m_level.occupants.contains(actor.goal))
            m_level.occupants[actor.goal] = {};
    }
}

std::optional<Obstacle> PatrolGround::obstacleTo(ActorKind kind, TilePos from, Direction direction) {
    const Code turnPoint = std::exchange(m_level.objects[from], Code{0});
    const PatrolStep step = patrolStep(m_definitions, m_level, kind, from, direction);
    m_level.objects[from] = turnPoint;
    return step.blockedBy ? obstacleOn(*step.blockedBy, from + stepOf(direction)) : enemyAcross(from, direction);
}

PatrolRoute PatrolGround::trace(const Actor& patroller) {
    PatrolRoute route;
    route.kind = patroller.kind;
    route.name = m_definitions.of(route.kind).name;
    route.steps.push_back({patroller.origin, m_definitions.object(m_level.objects[patroller.origin]).facing, false});
    while (!route.obstacle) {
        const RouteStep last = route.steps.back();
        const TilePos tile = last.tile + stepOf(last.direction);
        if (!m_walked.contains(tile)) {
            route.obstacle = obstacleOn(tile, tile);
            break;
        }
        const PatrolStep choice = patrolStep(m_definitions, m_level, route.kind, tile, last.direction);
        const RouteStep step{tile, choice.direction,
                             m_definitions.object(m_level.objects[tile]).kind == ObjectKind::TurnPoint};
        if (choice.blockedBy) {
            route.obstacle = obstacleOn(*choice.blockedBy, tile + stepOf(step.direction));
        } else if (m_walked[step.tile] & bitOf(step.direction)) {
            route.loopStart = std::find(route.steps.begin() + 1, route.steps.end(), step) - route.steps.begin();
            break;
        } else if (!route.enemyInTheWay) {
            route.enemyInTheWay = enemyAcross(step.tile, step.direction);
        }
        m_walked[step.tile] |= bitOf(step.direction);
        route.steps.push_back(step);
    }
    for (const RouteStep& step : route.steps)
        m_walked[step.tile] = 0;

    // One that was placed on its loop belongs to it from the first step.
    if (route.loopStart == 1 && route.steps.back() == route.steps.front()) {
        route.steps.pop_back();
        route.loopStart = 0;
    }
    return route;
}

Obstacle PatrolGround::obstacleOn(TilePos tile, TilePos destination) const {
    if (!m_level.occupants.contains(tile))
        return {Obstacle::Kind::MapEdge, destination, false};
    const Occupant::Kind occupant = m_level.occupants[tile].kind;
    const auto kind = occupant == Occupant::Kind::Barrier   ? Obstacle::Kind::Door
                      : occupant == Occupant::Kind::Scenery ? Obstacle::Kind::Scenery
                                                            : Obstacle::Kind::Wall;
    return {kind, tile, tile != destination};
}

std::optional<Obstacle> PatrolGround::enemyAcross(TilePos from, Direction direction) const {
    const auto tiles = tilesOfStep(from, direction);
    for (const TilePos tile : tiles) {
        if (tile != from && m_standingEnemies.valueOr(tile, 0))
            return Obstacle{Obstacle::Kind::Enemy, tile, tile != tiles.front()};
    }
    return std::nullopt;
}

bool isPatrolling(const Actor& actor) {
    return actor.state >= State::Patrol1 && actor.state <= State::Patrol4;
}

std::vector<PatrolRoute> tracePatrols(const Definitions& definitions, const GameState& level) {
    PatrolGround ground(definitions, level);
    std::vector<PatrolRoute> routes;
    for (const ActorSlot slot : level.actors) {
        if (isPatrolling(level.actorPool[slot]))
            routes.push_back(ground.trace(level.actorPool[slot]));
    }
    return routes;
}

Grid<std::uint8_t> tilesWalked(const TileRect& mapTiles, const std::vector<PatrolRoute>& routes) {
    Grid<std::uint8_t> walked(mapTiles.width(), mapTiles.height());
    for (const PatrolRoute& route : routes) {
        for (const RouteStep& step : route.steps)
            walked[step.tile] = 1;
    }
    return walked;
}

std::string describe(const PatrolRoute& route) {
    const std::string who = fmt::format("{} from {},{}", route.name, route.start().x, route.start().y);
    if (const auto stop = route.stop()) {
        const Obstacle& obstacle = route.enemyInTheWay ? *route.enemyInTheWay : *route.obstacle;
        return fmt::format("{}: stops at {},{}, where {}", who, stop->x, stop->y, obstacle.describe());
    }
    return fmt::format("{}: walks a loop of {} tiles", who, route.steps.size() - *route.loopStart);
}

}  // namespace ww
