#include "tools/routes/relaying.h"

#include "tools/routes/laying.h"
#include "tools/routes/patrol_router.h"

namespace ww {
namespace {

/// The kind that can go the fewest ways, which a loop must suit.
ActorKind pickiestKind(const Definitions& definitions, const std::vector<Walker>& walkers) {
    const auto kindOf = [&](const Walker& walker) { return definitions.object(walker.code).actor; };
    return kindOf(
        std::ranges::min(walkers, {}, [&](const Walker& one) { return definitions.of(kindOf(one)).opensDoors; }));
}

Result<TilePos> placeWalker(const Definitions& definitions, const std::vector<RouteStep>& loop, const Walker& walker,
                            const TileList& others, Map& map) {
    const auto cost = [&](const RouteStep& step) {
        // One who starts on another's heels would run into him and stop for good.
        const bool isCrowded =
            std::ranges::any_of(others, [&](TilePos other) { return tileDistance(other, step.tile) < 2; });
        const TilePos offset = step.tile - walker.near;
        return std::tuple(!canStartOn(definitions, map, step), isCrowded, offset.x * offset.x + offset.y * offset.y,
                          step.direction != walker.heading);
    };
    const RouteStep best = std::ranges::min(loop, {}, cost);
    if (!canStartOn(definitions, map, best))
        return fail("The loop has too few free tiles for its walkers to start on");
    WW_CHECK(putPatroller(definitions, walker.code, best, map));
    return best.tile;
}

/// Puts back whoever walks onto the loop from elsewhere, with the turn points on the way.
void restoreLeadIns(const Map& map, const WholePatrol& old, const std::vector<Walker>& walkers, Map& laid) {
    TileSelection tiles = old.turnPoints;
    for (const RouteStep& step : old.lap())
        tiles.erase(step.tile);
    for (const Walker& walker : walkers) {
        if (walker.mayStay)
            tiles.insert(walker.near);
    }
    for (const TilePos tile : tiles) {
        if (laid.at(Plane::Objects, tile) == 0)
            laid.set(Plane::Objects, tile, map.at(Plane::Objects, tile));
    }
}

}  // namespace

std::vector<Walker> walkersOf(const Definitions& definitions, const Map& map, const WholePatrol& patrol) {
    std::vector<Walker> walkers;
    for (const TilePos tile : patrol.walkers) {
        const Code code = map.at(Plane::Objects, tile);
        const bool isOnLap = std::ranges::count(patrol.lap(), tile, &RouteStep::tile) > 0;
        walkers.push_back({code, tile, definitions.object(code).facing, !isOnLap});
    }
    return walkers;
}

Result<PatrolPlan> relayPatrol(const Definitions& definitions, const Map& map, const WholePatrol& old, TileList corners,
                               const std::vector<Walker>& walkers) {
    corners.erase(std::unique(corners.begin(), corners.end()), corners.end());
    if (corners.size() > 1 && corners.front() == corners.back())
        corners.pop_back();
    if (corners.size() < 2)
        return fail("A patrol needs at least two corners");
    Map cleared = map;
    for (const TilePos tile : old.objects())
        cleared.set(Plane::Objects, tile, 0);
    for (const TilePos corner : corners)
        WW_CHECK(checkWaypoint(definitions, cleared, corner));

    const Survey others = surveyMap(definitions, cleared);
    const PatrolRequest request{
        pickiestKind(definitions, walkers), corners.front(), {corners.begin() + 1, corners.end()}, std::nullopt, false};
    WW_TRY(std::vector<RouteStep> loop, routePatrol(definitions, cleared, others, request));
    loop.front() = loop.back();
    loop.pop_back();
    WW_CHECK(layTurnPoints(definitions, loop, cleared));

    const bool hasLeadIns = std::ranges::any_of(walkers, &Walker::mayStay);
    for (int attempt = hasLeadIns ? 0 : 1; attempt < 2; ++attempt) {
        Map laid = cleared;
        PatrolPlan plan;
        if (attempt == 0)
            restoreLeadIns(map, old, walkers, laid);
        for (const Walker& walker : walkers) {
            WW_TRY(const TilePos tile, attempt == 0 && walker.mayStay
                                           ? walker.near
                                           : placeWalker(definitions, loop, walker, plan.walkers, laid));
            plan.walkers.push_back(tile);
        }
        // The engine has the last word on what was laid.
        const Survey after = surveyMap(definitions, laid);
        const auto followsLoop = [&](TilePos walker) {
            const PatrolRoute* route = after.routeFrom(walker);
            return route && !route->stop() &&
                   std::ranges::all_of(corners, [&](TilePos corner) { return route->visits(corner); });
        };
        if (!std::ranges::all_of(plan.walkers, followsLoop))
            continue;
        plan.route = *after.routeFrom(plan.walkers.front());
        plan.edit = Edit::between(map, laid);
        warnOfSideEffects(others, after, plan);
        return plan;
    }
    return fail("The route would have to leave one tile in two directions, and a turn point has only one");
}

}  // namespace ww
