#include "tools/routes/upkeep.h"

#include "tools/edit/objects.h"
#include "tools/routes/laying.h"
#include "tools/routes/relaying.h"

namespace ww {
namespace {

std::vector<PatrolRoute> routesOf(const Definitions& definitions, const Map& map) {
    return tracePatrols(definitions, levelAtStart(definitions, map));
}

Map withEdit(Map map, const Edit& edit) {
    edit.applyTo(map);
    return map;
}

/// The nearest tile to a corner that can hold a turn point, along the old route, if one is close.
std::optional<TilePos> placeForCorner(const Definitions& definitions, const Map& map, const WholePatrol& patrol,
                                      TilePos corner) {
    for (int distance = 0; distance <= 2; ++distance) {
        for (const TilePos tile : TileRect{corner, corner}.grown(distance)) {
            const bool isOwn = std::ranges::count(patrol.walkers, tile) > 0;
            if ((distance == 0 || patrol.tiles.contains(tile)) && (isOwn || checkWaypoint(definitions, map, tile)))
                return tile;
        }
    }
    return std::nullopt;
}

/// What is left of a patrol in `after`, and where.
WholePatrol remainsOf(const Definitions& definitions, const WholePatrol& old, const Map& after,
                      const std::function<TilePos(TilePos)>& placeOf) {
    const auto objectAt = [&](TilePos tile) -> auto& { return definitions.object(after.at(Plane::Objects, tile)); };
    WholePatrol left{old.route, {}, {}, old.tiles};
    for (RouteStep& step : left.route.steps)
        step.tile = placeOf(step.tile);
    for (const TilePos tile : old.walkers) {
        if (objectAt(placeOf(tile)).patrols())
            left.walkers.push_back(placeOf(tile));
    }
    for (const TilePos tile : old.turnPoints) {
        if (objectAt(placeOf(tile)).kind == ObjectKind::TurnPoint)
            left.turnPoints.insert(placeOf(tile));
    }
    return left;
}

}  // namespace

void faceAlongRoute(const Definitions& definitions, const Map& map, Edit& edit) {
    std::vector<CellChange> placed = edit.changes();
    std::erase_if(placed, [](const CellChange& change) { return change.plane != Plane::Objects || change.after == 0; });
    if (placed.size() != 1)
        return;
    const auto [plane, tile, replaced, code] = placed.front();
    const bool isDeaf = definitions.tile(edit.resultAt(map, Plane::Walls, tile)).kind == TileKind::Ambush;
    if (definitions.object(code).kind != ObjectKind::Enemy || definitions.object(replaced).isActor() || isDeaf)
        return;

    Map laid = withEdit(map, edit);
    laid.set(Plane::Objects, tile, definitions.object(replaced).kind == ObjectKind::TurnPoint ? replaced : Code{0});
    for (const PatrolRoute& route : routesOf(definitions, map)) {
        auto index =
            static_cast<std::size_t>(std::ranges::find(route.steps, tile, &RouteStep::tile) - route.steps.begin());
        for (std::size_t tries = 0; tries < route.steps.size() && index < route.steps.size(); ++tries) {
            if (canStartOn(definitions, laid, route.steps[index])) {
                if (putPatroller(definitions, code, route.steps[index], laid))
                    edit = Edit::between(map, laid);
                return;
            }
            index = index + 1 < route.steps.size() ? index + 1 : route.loopStart.value_or(route.steps.size());
        }
    }
}

void clearStrayArrows(const Definitions& definitions, const Map& map, Edit& edit) {
    TileSelection removed;
    for (const CellChange& change : edit.changes()) {
        if (change.plane == Plane::Objects && definitions.object(change.before).patrols() &&
            !definitions.object(change.after).patrols())
            removed.insert(change.pos);
    }
    if (removed.empty())
        return;
    const Map after = withEdit(map, edit);
    const Grid<std::uint8_t> stillWalked = tilesWalked(map.tiles(), routesOf(definitions, after));
    for (const PatrolRoute& route : routesOf(definitions, map)) {
        for (const RouteStep& step : removed.contains(route.start()) ? route.steps : std::vector<RouteStep>{}) {
            const bool isArrow = definitions.object(after.at(Plane::Objects, step.tile)).kind == ObjectKind::TurnPoint;
            if (isArrow && stillWalked[step.tile] == 0)
                edit.set(map, Plane::Objects, step.tile, 0);
        }
    }
}

RouteRepair repairRoutes(const Definitions& definitions, const Map& before, const Map& after, const Moves& moved) {
    const auto placeOf = [&](TilePos tile) { return moved.contains(tile) ? moved.at(tile) : tile; };
    const std::vector<PatrolRoute> oldRoutes = routesOf(definitions, before);
    const std::vector<PatrolRoute> newRoutes = oldRoutes.empty() ? oldRoutes : routesOf(definitions, after);
    const auto isCut = [&](TilePos walker) {
        const auto route = std::ranges::find(newRoutes, walker, &PatrolRoute::start);
        return route != newRoutes.end() && route->stop();
    };

    RouteRepair repair;
    Map laid = after;
    TileSelection judged;
    for (const PatrolRoute& route : oldRoutes) {
        if (route.stop() || judged.contains(route.start()) || !isCut(placeOf(route.start())))
            continue;
        const WholePatrol old = *findPatrol(oldRoutes, route.start());
        judged.insert(old.walkers.begin(), old.walkers.end());
        repair.cut.push_back(*std::ranges::find(newRoutes, placeOf(route.start()), &PatrolRoute::start));

        const WholePatrol left = remainsOf(definitions, old, laid, placeOf);
        TileList corners;
        for (const TilePos corner : old.corners()) {
            if (const auto tile = placeForCorner(definitions, laid, left, placeOf(corner)))
                corners.push_back(*tile);
        }
        const auto plan = relayPatrol(definitions, laid, left, corners, walkersOf(definitions, laid, left));
        if (plan)
            plan->edit.applyTo(laid);
        else
            repair.edit = Failure(plan.error());
    }
    if (laid != after)
        repair.edit = Edit::between(after, laid);
    return repair;
}

}  // namespace ww
