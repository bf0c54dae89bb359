#include "tools/routes/patrol_router.h"

#include <fmt/format.h>

#include <queue>

namespace ww {
namespace {

constexpr int kStraightCost = 10;
constexpr int kDiagonalCost = 14;
constexpr int kTurnCost = 12;
constexpr int kStrayArrowCost = 30;
constexpr int kOtherRouteCost = 400;
constexpr int kDirectionCount = 8;

/// Standing on a tile, having walked onto it in a direction.
struct Stance {
    TilePos tile;
    Direction heading = Direction::None;
};

using Walk = std::vector<RouteStep>;

class PatrolRouter {
public:
    PatrolRouter(const Definitions& definitions, const Map& map, const Survey& survey, const PatrolRequest& request)
        : m_definitions(definitions),
          m_map(map),
          m_survey(survey),
          m_request(request),
          m_ground(definitions, survey.level),
          m_othersLeave(map.width(), map.height()) {
        for (const PatrolRoute& route : survey.routes) {
            for (std::size_t index = 1; index < route.steps.size(); ++index)
                m_othersLeave[route.steps[index].tile] |= bitOf(route.steps[index].direction);
        }
    }

    /// With `keepOffWaypoints`, no leg crosses a waypoint that is still to come, where it might rule a turn out.
    Result<Walk> route(bool keepOffWaypoints) {
        m_walk.clear();
        m_leaves = Grid<std::uint8_t>(m_map.width(), m_map.height());
        m_turns = m_leaves;
        m_reserved = m_leaves;
        for (const TilePos waypoint : m_request.waypoints)
            m_reserved[waypoint] = keepOffWaypoints ? 1 : 0;

        Stance at{m_request.post, Direction::None};
        std::vector<std::size_t> arrivals;
        for (const TilePos waypoint : m_request.waypoints) {
            m_reserved[waypoint] = 0;
            const auto leg = search(at, waypoint, std::nullopt, m_leaves);
            if (!leg)
                return refuse(at, waypoint);
            at = follow(at, *leg);
            arrivals.push_back(m_walk.size());
        }

        if (!m_request.hasPost)
            return closeLoop(at, 0);
        if (m_request.loopsBackTo)
            return closeLoop(at, arrivals[*m_request.loopsBackTo]);
        // The post holds the enemy and so no turn point. The loop closes just past it, or else at the first waypoint.
        auto closed = closeLoop(at, 1);
        return closed || arrivals.size() == 1 ? closed : closeLoop(at, arrivals.front());
    }

private:
    /// Rejoins the walk at the first tile, from step `first` on, that can hold a turn point.
    Result<Walk> closeLoop(Stance at, std::size_t first) {
        const auto rejoin = std::find_if(m_walk.begin() + static_cast<std::ptrdiff_t>(first), m_walk.end(),
                                         [&](const RouteStep& step) { return canHoldTurnPoint(step.tile); });
        const bool passesPost = rejoin == m_walk.end();
        const RouteStep target = passesPost ? m_walk.front() : *rejoin;
        Grid<std::uint8_t> inLoop(m_map.width(), m_map.height());
        for (auto step = rejoin; step != m_walk.end(); ++step)
            inLoop[step->tile] |= bitOf(step->direction);
        const auto leg = search(at, target.tile, target.direction, passesPost ? m_leaves : inLoop);
        if (!leg) {
            return fail(
                fmt::format("There is no way back from {},{} to close the loop at {},{} without leaving "
                            "some turn point in two directions, or turning on an object",
                            at.tile.x, at.tile.y, target.tile.x, target.tile.y));
        }
        follow(at, *leg);
        return m_walk;
    }

    [[nodiscard]] const ObjectDef& objectAt(TilePos tile) const {
        return m_definitions.object(m_map.at(Plane::Objects, tile));
    }

    [[nodiscard]] bool canHoldTurnPoint(TilePos tile) const {
        return (tile != m_request.post || !m_request.hasPost) && !m_survey.areas.doorAt(tile) &&
               (m_map.at(Plane::Objects, tile) == 0 || objectAt(tile).kind == ObjectKind::TurnPoint);
    }

    /// What it costs to make the patroller leave in a direction, or nothing if no turn point can do that.
    [[nodiscard]] std::optional<int> costToLeave(Stance at, Direction direction) const {
        if (at.heading == Direction::None && !m_request.hasPost)
            return 0;
        if (at.heading == Direction::None)  // Its first step is blind, and would spoil a door.
            return isDiagonal(direction) || m_survey.areas.doorAt(at.tile + stepOf(direction)) ? std::nullopt
                                                                                               : std::optional(0);
        const bool turns = direction != at.heading;
        const bool leftOtherwise = (m_leaves[at.tile] & ~bitOf(direction)) != 0;
        if ((leftOtherwise && (turns || m_turns[at.tile])) || (turns && !canHoldTurnPoint(at.tile)))
            return std::nullopt;

        const ObjectDef& object = objectAt(at.tile);
        const bool hasArrow = object.kind == ObjectKind::TurnPoint;
        const bool changesTile = hasArrow ? object.facing != direction : turns;
        int cost = turns ? kTurnCost : 0;
        if (changesTile && (m_othersLeave[at.tile] & ~bitOf(direction)))
            cost += kOtherRouteCost;
        else if (changesTile && hasArrow)
            cost += kStrayArrowCost;
        return cost;
    }

    [[nodiscard]] std::size_t indexOf(Stance stance) const {
        return (static_cast<std::size_t>(stance.tile.y) * m_map.width() + stance.tile.x) * (kDirectionCount + 1) +
               static_cast<std::size_t>(stance.heading);
    }

    [[nodiscard]] Stance stanceAt(std::size_t index) const {
        const auto tile = static_cast<int>(index / (kDirectionCount + 1));
        return {{tile % m_map.width(), tile / m_map.width()}, static_cast<Direction>(index % (kDirectionCount + 1))};
    }

    /// The cheapest directions to walk in from `from` to `target`, and if `leaving` is given, on from there.
    /// `barred` has a bit for each step already walked that, taken again, would close the loop too soon.
    std::optional<std::vector<Direction>> search(Stance from, TilePos target, std::optional<Direction> leaving,
                                                 const Grid<std::uint8_t>& barred) {
        struct Reached {
            int cost = std::numeric_limits<int>::max();
            std::uint32_t from = 0;
        };
        std::vector<Reached> reached(m_map.planes.front().cells().size() * (kDirectionCount + 1) + 1);
        const std::size_t done = reached.size() - 1;
        using Entry = std::tuple<int, int, std::size_t>;  // Estimate, cost so far, stance.
        std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
        const auto reach = [&](std::size_t index, int cost, int toGo, std::size_t previous) {
            if (cost < reached[index].cost) {
                reached[index] = {cost, static_cast<std::uint32_t>(previous)};
                open.emplace(cost + toGo, cost, index);
            }
        };

        reach(indexOf(from), 0, 0, done);
        while (!open.empty() && std::get<2>(open.top()) != done) {
            const auto [estimate, cost, index] = open.top();
            open.pop();
            if (cost > reached[index].cost)
                continue;
            const Stance at = stanceAt(index);
            if (at.tile == target && !leaving)
                reach(done, cost, 0, index);
            for (int eighth = 0; eighth < kDirectionCount; ++eighth) {
                const auto direction = static_cast<Direction>(eighth);
                const auto turnCost = costToLeave(at, direction);
                const TilePos next = at.tile + stepOf(direction);
                if (turnCost && at.tile == target && direction == leaving) {
                    reach(done, cost + *turnCost, 0, index);
                } else if (turnCost && !(barred[at.tile] & bitOf(direction)) && !m_reserved.valueOr(next, 1) &&
                           !m_ground.obstacleTo(m_request.kind, at.tile, direction)) {
                    const int stepCost = isDiagonal(direction) ? kDiagonalCost : kStraightCost;
                    reach(indexOf({next, direction}), cost + *turnCost + stepCost,
                          tileDistance(next, target) * kStraightCost, index);
                }
            }
        }
        if (open.empty())
            return std::nullopt;

        std::vector<Direction> directions;
        if (leaving)
            directions.push_back(*leaving);
        for (std::size_t index = reached[done].from; reached[index].from != done; index = reached[index].from)
            directions.push_back(stanceAt(index).heading);
        std::ranges::reverse(directions);
        return directions;
    }

    Stance follow(Stance at, const std::vector<Direction>& directions) {
        for (const Direction direction : directions) {
            const bool isFirst = at.heading == Direction::None && m_request.hasPost;
            const bool turns = !isFirst && direction != at.heading;
            m_walk.push_back({at.tile, direction, turns});
            if (!isFirst)
                m_leaves[at.tile] |= bitOf(direction);
            m_turns[at.tile] |= turns ? 1 : 0;
            at = {at.tile + stepOf(direction), direction};
        }
        return at;
    }

    /// The tiles that a kind of enemy could walk to if it could turn anywhere.
    Grid<std::uint8_t> rangeOf(ActorKind kind, TilePos from) {
        Grid<std::uint8_t> range(m_map.width(), m_map.height());
        std::vector<TilePos> pending{from};
        range[from] = 1;
        while (!pending.empty()) {
            const TilePos tile = pending.back();
            pending.pop_back();
            for (const Direction direction : kCardinalDirections) {
                const TilePos next = tile + stepOf(direction);
                if (!range.valueOr(next, 1) && !m_ground.obstacleTo(kind, tile, direction)) {
                    range[next] = 1;
                    pending.push_back(next);
                }
            }
        }
        return range;
    }

    Failure refuse(Stance from, TilePos to) {
        const std::string noWay =
            fmt::format("There is no way from {},{} to {},{}", from.tile.x, from.tile.y, to.x, to.y);
        if (rangeOf(m_request.kind, from.tile)[to]) {
            if (from.heading == Direction::None && m_request.hasPost)
                return fail(noWay + ": a patroller must not start facing a door, and cannot turn on an object");
            return fail(noWay + ": it would have to turn on an object or on its own route, or retrace its steps");
        }
        if (rangeOf(ActorKind::Guard, from.tile)[to])
            return fail(noWay + ": dogs cannot open doors");
        for (TilePos tile = from.tile; tile != to; tile = tile + stepOf(directionOf(to - tile))) {
            if (const auto obstacle = m_ground.obstacleTo(m_request.kind, tile, directionOf(to - tile)))
                return fail(fmt::format("{}: {}", noWay, obstacle->describe()));
        }
        return fail(noWay);
    }

    const Definitions& m_definitions;
    const Map& m_map;
    const Survey& m_survey;
    const PatrolRequest& m_request;
    PatrolGround m_ground;
    Walk m_walk;
    Grid<std::uint8_t> m_othersLeave;  ///< A bit for each direction in which another patroller leaves the tile.
    Grid<std::uint8_t> m_leaves;       ///< The same for the walk so far.
    Grid<std::uint8_t> m_turns;
    Grid<std::uint8_t> m_reserved;
};

}  // namespace

Result<std::vector<RouteStep>> routePatrol(const Definitions& definitions, const Map& map, const Survey& survey,
                                           const PatrolRequest& request) {
    PatrolRouter router(definitions, map, survey, request);
    auto direct = router.route(false);
    if (direct)
        return direct;
    auto roundabout = router.route(true);
    return roundabout ? roundabout : direct;
}

}  // namespace ww
