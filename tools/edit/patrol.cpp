#include "tools/edit/patrol.h"

#include "tools/edit/patrol_router.h"

#include <fmt/format.h>

#include <set>

namespace ww {
namespace {

Result<> checkWaypoint(const Definitions& definitions, const Map& map, TilePos tile) {
    if (!map.contains(tile))
        return fail("A waypoint must be on the map");
    const std::string cannot = fmt::format("A turn point cannot go on {},{}", tile.x, tile.y);
    const TileKind kind = definitions.tile(map.at(Plane::Walls, tile)).kind;
    if (kind == TileKind::Wall || kind == TileKind::Door)
        return fail(fmt::format("{}: it is a {}", cannot, kind == TileKind::Wall ? "wall" : "doorway"));
    const Code object = map.at(Plane::Objects, tile);
    if (object != 0 && definitions.object(object).kind != ObjectKind::TurnPoint)
        return fail(
            fmt::format("{}: the tile already holds an object ({})", cannot, definitions.describeObject(object)));
    return {};
}

/// Adds the enemy, facing its first step, and the turn points that `walk` needs to the map that it was found in.
Result<> placeWalk(const Definitions& definitions, const ObjectDef& enemy, const std::vector<RouteStep>& walk,
                   Map& map) {
    for (std::size_t index = 1; index < walk.size(); ++index) {
        const ObjectDef& object = definitions.object(map.at(Plane::Objects, walk[index].tile));
        if (object.kind == ObjectKind::TurnPoint && object.facing != walk[index].direction)
            map.set(Plane::Objects, walk[index].tile, 0);
    }
    for (std::size_t index = 0; index < walk.size(); ++index) {
        const RouteStep& step = walk[index];
        if (index != 0 && !step.onTurnPoint)
            continue;
        const auto code = definitions.findObject([&](const ObjectDef& object) {
            const bool isEnemy =
                object.patrols() && object.actor == enemy.actor && object.leastSkill == enemy.leastSkill;
            return object.facing == step.direction && (index == 0 ? isEnemy : object.kind == ObjectKind::TurnPoint);
        });
        if (!code) {
            return fail(fmt::format("This game has no code for a {} that heads {}",
                                    index == 0 ? "patroller" : "turn point", nameOf(step.direction)));
        }
        map.set(Plane::Objects, step.tile, *code);
    }
    return {};
}

bool walksAlike(const PatrolRoute& one, const PatrolRoute& other) {
    return one.loopStart == other.loopStart &&
           std::ranges::equal(one.steps, other.steps, [](const RouteStep& a, const RouteStep& b) {
               return a.tile == b.tile && a.direction == b.direction;
           });
}

void warnOfSideEffects(const Survey& before, const Survey& after, const PatrolRoute& laid, PatrolPlan& plan) {
    for (const PatrolRoute& old : before.routes) {
        const PatrolRoute* now = after.routeFrom(old.start());
        if (now && now != &laid && !walksAlike(old, *now))
            plan.othersChanged.push_back(*now);
    }
    if (const std::size_t count = plan.othersChanged.size(); count > 0) {
        // Name the one that comes off worst.
        const auto stops = [](const PatrolRoute& route) { return route.stop().has_value(); };
        plan.warnings.push_back(fmt::format("This changes {}. {}.",
                                            count == 1 ? "another route" : fmt::format("{} other routes", count),
                                            describe(*std::ranges::max_element(plan.othersChanged, {}, stops))));
    }
    std::set<int> doors;
    for (const RouteStep& step : laid.steps) {
        const auto door = after.areas.doorAt(step.tile);
        if (door && after.areas.doors[*door].keys != 0 && doors.insert(*door).second) {
            plan.warnings.push_back(fmt::format("The patrol opens the locked door at {},{}, and the player can follow.",
                                                step.tile.x, step.tile.y));
        }
    }
}

/// Lays the requested patrol in place of the turn points on `takenUp`.
Result<PatrolPlan> planPatrol(const Definitions& definitions, const Map& map, const Survey& before,
                              const PatrolRequest& request, const std::set<TilePos>& takenUp) {
    PatrolPlan plan;
    Map laid = map;
    for (const TilePos tile : takenUp)
        laid.set(Plane::Objects, tile, 0);
    for (const TilePos waypoint : request.waypoints)
        WW_CHECK(checkWaypoint(definitions, laid, waypoint));
    laid.set(Plane::Objects, request.post, 0);
    if (definitions.tile(map.at(Plane::Walls, request.post)).kind == TileKind::Ambush) {
        laid.set(Plane::Walls, request.post, before.level.floors[request.post]);
        plan.warnings.emplace_back("A patroller cannot be deaf, so its ambush tile becomes plain floor.");
    }

    WW_TRY(const auto walk, routePatrol(definitions, laid, surveyMap(definitions, laid), request));
    WW_CHECK(placeWalk(definitions, definitions.object(map.at(Plane::Objects, request.post)), walk, laid));

    // The engine has the last word on what was laid.
    const Survey after = surveyMap(definitions, laid);
    const PatrolRoute* route = after.routeFrom(request.post);
    const auto isVisited = [&](TilePos tile) { return route->visits(tile); };
    if (!route || !route->loopStart || route->enemyInTheWay || !std::ranges::all_of(request.waypoints, isVisited))
        return fail("The route would have to leave one tile in two directions, and a turn point has only one");
    warnOfSideEffects(before, after, *route, plan);
    plan.route = *route;
    plan.edit = Edit::between(map, laid);
    return plan;
}

/// Whether a route changes direction at a step, counting the way in from the end of its loop.
bool isCorner(const PatrolRoute& route, std::size_t index) {
    const Direction direction = route.steps[index].direction;
    return index > 0 && (route.steps[index - 1].direction != direction ||
                         (index == route.loopStart && route.steps.back().direction != direction));
}

}  // namespace

Result<> checkCanPatrol(const Definitions& definitions, const Map& map, TilePos tile) {
    const ObjectDef& enemy = definitions.object(map.plane(Plane::Objects).valueOr(tile, 0));
    if (enemy.kind != ObjectKind::Enemy && enemy.kind != ObjectKind::StandingDog)
        return fail(fmt::format("There is no enemy at {},{}", tile.x, tile.y));
    if (!definitions.findObject([&](const ObjectDef& other) { return other.patrols() && other.actor == enemy.actor; }))
        return fail(fmt::format("{} cannot patrol", enemy.name));
    const TileKind floor = definitions.tile(map.at(Plane::Walls, tile)).kind;
    if (floor == TileKind::Wall || floor == TileKind::Door)
        return fail(fmt::format("The enemy at {},{} must stand on floor to patrol", tile.x, tile.y));
    return {};
}

Result<PatrolPlan> layPatrol(const Definitions& definitions, const Map& map, TilePos enemy,
                             const std::vector<TilePos>& waypoints) {
    WW_CHECK(checkCanPatrol(definitions, map, enemy));
    PatrolRequest request{definitions.object(map.at(Plane::Objects, enemy)).actor, enemy, waypoints, std::nullopt};
    auto& points = request.waypoints;
    points.erase(std::unique(points.begin(), points.end()), points.end());
    if (!points.empty() && points.back() == enemy)
        points.pop_back();
    if (points.empty())
        return fail("A patrol needs at least one waypoint");
    if (const auto earlier = std::ranges::find(points, points.back()); earlier != points.end() - 1) {
        request.loopsBackTo = earlier - points.begin();
        points.pop_back();
    }

    const Survey before = surveyMap(definitions, map);
    std::set<TilePos> takenUp;
    if (const PatrolRoute* old = before.routeFrom(enemy)) {
        for (const RouteStep& step : old->steps) {
            if (step.onTurnPoint)
                takenUp.insert(step.tile);
        }
        for (const PatrolRoute& other : before.routes) {
            for (const RouteStep& step : &other == old ? std::span<const RouteStep>() : other.steps)
                takenUp.erase(step.tile);
        }
    }
    return planPatrol(definitions, map, before, request, takenUp);
}

Result<PatrolPlan> movePatrolWaypoint(const Definitions& definitions, const Map& map, TilePos enemy, TilePos from,
                                      std::optional<TilePos> to) {
    WW_CHECK(checkCanPatrol(definitions, map, enemy));
    const Survey before = surveyMap(definitions, map);
    const PatrolRoute* route = before.routeFrom(enemy);
    if (!route)
        return fail(fmt::format("The enemy at {},{} has no route yet", enemy.x, enemy.y));
    const auto moved = std::ranges::find(route->steps.begin() + 1, route->steps.end(), from, &RouteStep::tile);
    if (moved == route->steps.end())
        return fail(fmt::format("{},{} is not on the route", from.x, from.y));

    PatrolRequest request{route->kind, enemy, {}, std::nullopt};
    std::set<TilePos> takenUp;
    for (std::size_t index = 1; index < route->steps.size(); ++index) {
        const RouteStep& step = route->steps[index];
        const bool isMoved = &step == &*moved;
        if (route->loopStart > 0 && index >= route->loopStart && !request.loopsBackTo)
            request.loopsBackTo = request.waypoints.size();
        if (isCorner(*route, index) || (isMoved && step.onTurnPoint))
            takenUp.insert(step.tile);
        const auto waypoint = isMoved ? to : isCorner(*route, index) ? std::optional(step.tile) : std::nullopt;
        if (waypoint && std::ranges::find(request.waypoints, *waypoint) == request.waypoints.end())
            request.waypoints.push_back(*waypoint);
    }
    if (request.waypoints.empty())
        return fail("A patrol needs at least one waypoint");
    if (request.loopsBackTo && *request.loopsBackTo + 1 >= request.waypoints.size())
        request.loopsBackTo.reset();
    return planPatrol(definitions, map, before, request, takenUp);
}

}  // namespace ww
