#include "tools/routes/laying.h"

#include "tools/edit/objects.h"

#include <fmt/format.h>

namespace ww {
namespace {

bool walksAlike(const PatrolRoute& one, const PatrolRoute& other) {
    return one.loopStart == other.loopStart &&
           std::ranges::equal(one.steps, other.steps, [](const RouteStep& a, const RouteStep& b) {
               return a.tile == b.tile && a.direction == b.direction;
           });
}

}  // namespace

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

Result<> layTurnPoints(const Definitions& definitions, std::span<const RouteStep> walk, Map& map) {
    for (const RouteStep& step : walk) {
        const ObjectDef& object = definitions.object(map.at(Plane::Objects, step.tile));
        if (object.kind == ObjectKind::TurnPoint && object.facing != step.direction)
            map.set(Plane::Objects, step.tile, 0);
    }
    for (const RouteStep& step : walk) {
        if (!step.onTurnPoint)
            continue;
        const auto code = definitions.findObject([&](const ObjectDef& object) {
            return object.kind == ObjectKind::TurnPoint && object.facing == step.direction;
        });
        if (!code)
            return fail(fmt::format("This game has no code for a turn point that heads {}", nameOf(step.direction)));
        map.set(Plane::Objects, step.tile, *code);
    }
    return {};
}

Result<> putPatroller(const Definitions& definitions, Code enemy, const RouteStep& step, Map& map) {
    const ObjectDef& like = definitions.object(enemy);
    const auto code = like.patrols() ? objectFacing(definitions, enemy, step.direction)
                                     : enemyCode(definitions, like.actor, step.direction, like.leastSkill, true);
    if (!code)
        return fail(fmt::format("This game has no code for a patroller that heads {}", nameOf(step.direction)));
    map.set(Plane::Objects, step.tile, *code);
    return {};
}

bool canStartOn(const Definitions& definitions, const Map& map, const RouteStep& step) {
    const auto kindAt = [&](TilePos tile) { return definitions.tile(map.plane(Plane::Walls).valueOr(tile, 0)).kind; };
    return !isDiagonal(step.direction) && map.at(Plane::Objects, step.tile) == 0 &&
           (kindAt(step.tile) == TileKind::Floor || kindAt(step.tile) == TileKind::Void) &&
           kindAt(step.tile + stepOf(step.direction)) != TileKind::Door;
}

void warnOfSideEffects(const Survey& before, const Survey& after, PatrolPlan& plan) {
    for (const PatrolRoute& old : before.routes) {
        const PatrolRoute* now = after.routeFrom(old.start());
        if (now && std::ranges::count(plan.walkers, old.start()) == 0 && !walksAlike(old, *now))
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
    for (const RouteStep& step : plan.route.steps) {
        const auto door = after.areas.doorAt(step.tile);
        if (door && after.areas.doors[*door].keys != 0 && doors.insert(*door).second) {
            plan.warnings.push_back(fmt::format("The patrol opens the locked door at {},{}, and the player can follow.",
                                                step.tile.x, step.tile.y));
        }
    }
}

}  // namespace ww
