#include "tools/routes/patrol.h"

#include "tools/routes/laying.h"
#include "tools/routes/patrol_router.h"

#include <fmt/format.h>

#include <set>

namespace ww {
namespace {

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
    WW_CHECK(layTurnPoints(definitions, std::span(walk).subspan(1), laid));
    WW_CHECK(putPatroller(definitions, map.at(Plane::Objects, request.post), walk.front(), laid));

    // The engine has the last word on what was laid.
    const Survey after = surveyMap(definitions, laid);
    const PatrolRoute* route = after.routeFrom(request.post);
    const auto isVisited = [&](TilePos tile) { return route->visits(tile); };
    if (!route || !route->loopStart || route->enemyInTheWay || !std::ranges::all_of(request.waypoints, isVisited))
        return fail("The route would have to leave one tile in two directions, and a turn point has only one");
    plan.route = *route;
    plan.walkers = {request.post};
    warnOfSideEffects(before, after, plan);
    plan.edit = Edit::between(map, laid);
    return plan;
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

}  // namespace ww
