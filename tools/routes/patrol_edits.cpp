#include "tools/routes/patrol_edits.h"

#include "tools/analysis/patrol_timeline.h"
#include "tools/routes/laying.h"
#include "tools/routes/relaying.h"

#include <fmt/format.h>

namespace ww {
namespace {

Result<PatrolPlan> relayThrough(const PatrolOnMap& on, TileList corners) {
    return relayPatrol(on.definitions, on.map, on.patrol, std::move(corners),
                       walkersOf(on.definitions, on.map, on.patrol));
}

/// The first of several shapes that can be laid, or else why the first cannot.
Result<PatrolPlan> relayAny(const PatrolOnMap& on, const std::vector<TileList>& shapes) {
    Result<PatrolPlan> first = relayThrough(on, shapes.front());
    for (std::size_t index = 1; !first && index < shapes.size(); ++index) {
        if (auto other = relayThrough(on, shapes[index]))
            return other;
    }
    return first;
}

Result<> checkLoops(const WholePatrol& patrol) {
    if (!patrol.route.loopStart)
        return fail("This route stops. Make it a loop or a there-and-back first");
    return {};
}

/// Plays two laps, since walkers who meet stop for good.
Result<PatrolPlan> unlessJammed(const PatrolOnMap& on, Result<PatrolPlan> plan) {
    constexpr int kSlowStepTics = 160;
    if (!plan || plan->walkers.size() < 2)
        return plan;
    Map laid = on.map;
    plan->edit.applyTo(laid);
    const int tics = 2 * kSlowStepTics * static_cast<int>(plan->route.steps.size());
    const auto timeline = simulatePatrols(on.definitions, withSteadyWalkers(levelAtStart(on.definitions, laid)), tics);
    for (const Jam& jam : timeline->jams) {
        if (std::ranges::count(plan->walkers, timeline->patrollers[jam.patroller].start) > 0)
            return fail(fmt::format("The walkers would run into each other at {},{} and stop", jam.tile.x, jam.tile.y));
    }
    return plan;
}

/// The corner from which the leg through a tile of the lap sets out.
std::optional<std::size_t> legThrough(const WholePatrol& patrol, const TileList& corners, TilePos tile) {
    for (std::size_t index = 0; index + (patrol.route.loopStart ? 0 : 1) < corners.size(); ++index) {
        const TilePos end = corners[(index + 1) % corners.size()];
        for (TilePos pos = corners[index]; pos != end; pos = pos + stepOf(directionOf(end - pos))) {
            if (pos == tile)
                return index;
        }
    }
    return std::nullopt;
}

/// As much of `offset` as goes across a level or upright leg, and all of it for a slanting one.
TilePos acrossLeg(TilePos from, TilePos to, TilePos offset) {
    return {from.y == to.y ? 0 : offset.x, from.x == to.x ? 0 : offset.y};
}

TileList withSquareCornerMoved(TileList corners, std::size_t moved, TilePos offset) {
    const TileList old = corners;
    const std::size_t count = corners.size();
    const auto isStraight = [](TilePos one, TilePos other) { return one.x == other.x || one.y == other.y; };
    for (const std::size_t way : {std::size_t{1}, count - 1}) {
        const std::size_t next = (moved + way) % count;
        if (count >= 4 && isStraight(old[moved], old[next]) && isStraight(old[next], old[(next + way) % count]))
            corners[next] = old[next] + acrossLeg(old[moved], old[next], offset);
    }
    corners[moved] = old[moved] + offset;
    return corners;
}

/// The corners from one end of a there-and-back to the other. Empty for a loop that is not one.
TileList wayOut(const WholePatrol& patrol) {
    const std::span<const RouteStep> lap = patrol.lap();
    const auto at = [&](std::size_t index) -> const RouteStep& { return lap[index % lap.size()]; };
    std::vector<std::size_t> ends;
    for (std::size_t index = lap.size(); index < 2 * lap.size(); ++index) {
        const Direction back = reverseOf(at(index - 1).direction);
        const bool turnsBack =
            at(index).direction == back || (at(index + 1).direction == back && at(index).direction != reverseOf(back));
        if (turnsBack)
            ends.push_back(index);
    }
    if (ends.size() != 2)
        return {};
    // The way out is the half that the lap begins on.
    if (ends[0] != lap.size())
        ends = {ends[1], ends[0] + lap.size()};
    const std::size_t first = ends[0] + (at(ends[0]).direction == reverseOf(at(ends[0] - 1).direction) ? 0 : 1);
    TileList corners;
    for (std::size_t index = first; index <= ends[1]; ++index) {
        if (index == first || at(index).direction != at(index - 1).direction)
            corners.push_back(at(index).tile);
    }
    return corners;
}

/// A way, and then the way back `distance` tiles to its left, or for a negative one its right.
TileList withWayBackBeside(const TileList& way, int distance) {
    TileList corners = way;
    const auto leftOf = [&](std::size_t leg) { return stepOf(turned(directionOf(way[leg + 1] - way[leg]), 2)); };
    for (std::size_t index = way.size(); index-- > 0;) {
        const TilePos side =
            stepOf(directionOf(leftOf(index == 0 ? 0 : index - 1) + leftOf(std::min(index, way.size() - 2))));
        corners.push_back(way[index] + TilePos{side.x * distance, side.y * distance});
    }
    return corners;
}

}  // namespace

Result<PatrolPlan> movePatrol(const PatrolOnMap& on, TilePos offset, bool keepOriginal) {
    Map laid = on.map;
    const TileSelection objects = on.patrol.objects();
    for (const TilePos tile : keepOriginal ? TileSelection{} : objects)
        laid.set(Plane::Objects, tile, 0);
    const Survey others = surveyMap(on.definitions, laid);
    for (const TilePos tile : objects) {
        WW_CHECK(checkWaypoint(on.definitions, laid, tile + offset));
        laid.set(Plane::Objects, tile + offset, on.map.at(Plane::Objects, tile));
    }

    const Survey after = surveyMap(on.definitions, laid);
    PatrolPlan plan;
    for (const TilePos walker : on.patrol.walkers) {
        const PatrolRoute* route = after.routeFrom(walker + offset);
        const auto isOnOldRoute = [&](const RouteStep& step) { return on.patrol.tiles.contains(step.tile - offset); };
        if (route && !on.patrol.route.stop() && route->stop())
            return fail("It does not fit there. " + describe(*route));
        if (!route || (on.patrol.route.loopStart && !std::ranges::all_of(route->steps, isOnOldRoute)))
            return fail("It does not fit there: another turn point would lead it astray");
        if (after.areas.doorAt(route->start() + stepOf(route->steps.front().direction)))
            return fail("A patroller must not start facing a door");
        plan.walkers.push_back(route->start());
    }
    plan.route = *after.routeFrom(plan.walkers.front());
    plan.edit = Edit::between(on.map, laid);
    warnOfSideEffects(others, after, plan);
    return plan;
}

Result<PatrolPlan> reversePatrol(const PatrolOnMap& on) {
    WW_CHECK(checkLoops(on.patrol));
    TileList corners = on.patrol.corners();
    std::ranges::reverse(corners);
    std::vector<Walker> walkers = walkersOf(on.definitions, on.map, on.patrol);
    for (Walker& walker : walkers)
        walker.heading = reverseOf(walker.heading);
    return relayPatrol(on.definitions, on.map, on.patrol, std::move(corners), walkers);
}

Result<PatrolPlan> addWalker(const PatrolOnMap& on) {
    WW_CHECK(checkLoops(on.patrol));
    std::vector<Walker> walkers = walkersOf(on.definitions, on.map, on.patrol);
    walkers.push_back(walkers.front());
    const std::span<const RouteStep> lap = on.patrol.lap();
    for (std::size_t index = 0; index < walkers.size(); ++index) {
        const RouteStep& step = lap[index * lap.size() / walkers.size()];
        walkers[index] = {walkers[index].code, step.tile, step.direction, false};
    }
    return unlessJammed(on, relayPatrol(on.definitions, on.map, on.patrol, on.patrol.corners(), walkers));
}

Result<PatrolPlan> dragPatrol(const PatrolOnMap& on, TilePos from, TilePos to, bool alone) {
    TileList corners = on.patrol.corners();
    if (const auto corner = std::ranges::find(corners, from); corner != corners.end()) {
        const TileList square = withSquareCornerMoved(corners, corner - corners.begin(), to - from);
        *corner = to;
        return alone ? relayThrough(on, corners) : relayAny(on, {square, corners});
    }
    const auto leg = legThrough(on.patrol, corners, from);
    if (!leg)
        return fail("This only leads onto the loop. Click its walker to lay the route anew");
    TilePos& start = corners[*leg];
    TilePos& end = corners[(*leg + 1) % corners.size()];
    if (alone) {
        corners.insert(corners.begin() + static_cast<std::ptrdiff_t>(*leg) + 1, to);
    } else {
        const TilePos offset = acrossLeg(start, end, to - from);
        start = start + offset;
        end = end + offset;
    }
    return relayThrough(on, corners);
}

Result<PatrolPlan> removeCorner(const PatrolOnMap& on, TilePos corner) {
    TileList corners = on.patrol.corners();
    std::erase(corners, corner);
    return relayThrough(on, corners);
}

Result<PatrolPlan> makeLoop(const PatrolOnMap& on) {
    const TileList way = on.patrol.route.loopStart ? wayOut(on.patrol) : on.patrol.corners();
    if (way.size() < 2)
        return fail(on.patrol.route.loopStart ? "It is a loop already" : "The route is too short");
    std::vector<TileList> shapes;
    if (way.size() == 2) {
        for (const int distance : {3, -3, 2, -2})
            shapes.push_back(withWayBackBeside(way, distance));
    } else {
        if (way.size() == 3)
            shapes.push_back({way[0], way[1], way[2], way[0] + way[2] - way[1]});
        shapes.push_back(way);
    }
    auto plan = relayAny(on, shapes);
    return plan || way.size() > 2 ? plan : fail("There is no room beside the route for a loop");
}

Result<PatrolPlan> makeThereAndBack(const PatrolOnMap& on) {
    if (on.patrol.route.loopStart && !wayOut(on.patrol).empty())
        return fail("It is a there-and-back already");
    const TileList way = on.patrol.corners();
    if (way.size() < 2)
        return fail("The route is too short");
    if (way.size() == 2 && on.patrol.walkers.size() == 1)
        return relayThrough(on, way);
    // The inside of the first bend is tried first.
    const int turning =
        std::ssize(way) < 3 ? 1 : (way[1] - way[0]).y * (way[2] - way[1]).x - (way[1] - way[0]).x * (way[2] - way[1]).y;
    const int inside = turning >= 0 ? 1 : -1;
    auto plan = relayAny(on, {withWayBackBeside(way, inside), withWayBackBeside(way, -inside)});
    if (!plan)
        return fail("A turn point has only one direction, so the way back needs a free lane beside the way out");
    return unlessJammed(on, std::move(plan));
}

}  // namespace ww
