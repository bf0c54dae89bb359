#include "tools/check/fixes.h"
#include "tools/edit/objects.h"

#include <fmt/format.h>

namespace ww {
namespace {

bool isOpenGround(const CheckContext& context, TilePos pos) {
    return context.map.contains(pos) && !context.terrain.at(pos).wall && !context.terrain.at(pos).door &&
           !context.objectAt(pos).blocking;
}

std::optional<Fix> turnPatroller(const CheckContext& context, TilePos pos) {
    for (const int eighths : {4, 2, 6}) {
        const Direction facing = turned(context.objectAt(pos).facing, eighths);
        if (isOpenGround(context, pos + stepOf(facing)))
            return changeCell(context, fmt::format("Turn it to face {}", nameOf(facing)), Plane::Objects, pos,
                              objectFacing(context.game, context.map.at(Plane::Objects, pos), facing));
    }
    return std::nullopt;
}

std::optional<Fix> movePatrollerBack(const CheckContext& context, TilePos pos) {
    const TilePos back = pos - stepOf(context.objectAt(pos).facing);
    if (!isOpenGround(context, back) || context.map.at(Plane::Objects, back) != 0)
        return std::nullopt;
    Fix fix{"Move it back a tile", setTile(context.map, Plane::Objects, pos, 0)};
    fix.edit.set(context.map, Plane::Objects, back, context.map.at(Plane::Objects, pos));
    return fix;
}

bool leavesMap(const CheckContext& context, const PatrolRoute& route) {
    return route.obstacle && route.obstacle->kind == Obstacle::Kind::MapEdge &&
           (route.steps.size() == 1 || !context.isBackedByWall(route.end()));
}

void checkPatrolOffMap(const CheckContext& context, Report& report) {
    for (const PatrolRoute& route : context.survey.routes) {
        if (leavesMap(context, route))
            report.add(
                route.start(),
                fmt::format(
                    "This patroller walks off the map at {},{}. The game quits, even if the player is nowhere near.",
                    route.end().x, route.end().y),
                {turnPatroller(context, route.start())});
    }
}

void reportHalt(TilePos start, TilePos end, const Obstacle& obstacle, Report& report) {
    Finding& finding = report.add(start, fmt::format("This patroller ends up running on the spot at {},{}, where {}.",
                                                     end.x, end.y, obstacle.describe()));
    finding.obstacle = end;
    finding.cause = fmt::format(" here, where {}.", obstacle.describe());
}

void checkPatrolDeadEnd(const CheckContext& context, Report& report) {
    for (const PatrolRoute& route : context.survey.routes) {
        const TilePos end = route.end();
        const bool stopsInWhatItFaced =
            route.steps.size() == 2 && (context.terrain.at(end).wall || context.objectAt(end).blocking);
        if (route.obstacle && !stopsInWhatItFaced && !leavesMap(context, route))
            reportHalt(route.start(), end, *route.obstacle, report);
    }
}

void checkPatrolBlocked(const CheckContext& context, Report& report) {
    for (const PatrolRoute& route : context.survey.routes) {
        if (route.enemyInTheWay && !route.obstacle)
            reportHalt(route.start(), *route.stop(), *route.enemyInTheWay, report);
    }
}

/// Calls `visit` with the tile of each patroller, and the one that it steps into without looking.
template <typename Visitor>
void forEachFirstStep(const CheckContext& context, Visitor visit) {
    for (const TilePos pos : context.objects) {
        const ObjectDef& object = context.objectAt(pos);
        if (const TilePos faced = pos + stepOf(object.facing); object.patrols() && context.map.contains(faced))
            visit(pos, faced);
    }
}

void checkPatrolIntoObject(const CheckContext& context, Report& report) {
    forEachFirstStep(context, [&](TilePos pos, TilePos faced) {
        if (context.objectAt(faced).blocking)
            report.add(
                pos,
                "This patroller starts facing a blocking object. It walks through, and the object never blocks again.",
                {turnPatroller(context, pos)});
    });
}

void checkPatrolIntoDoor(const CheckContext& context, Report& report) {
    forEachFirstStep(context, [&](TilePos pos, TilePos faced) {
        if (context.terrain.at(faced).door)
            report.add(pos,
                       "This patroller starts facing a door. It walks through without opening it, and then so can the "
                       "player, even if it is locked.",
                       {movePatrollerBack(context, pos)});
    });
}

void checkPatrolIntoWall(const CheckContext& context, Report& report) {
    forEachFirstStep(context, [&](TilePos pos, TilePos faced) {
        if (context.terrain.at(faced).wall)
            report.add(pos, "This patroller starts facing a wall, which then looks solid but can be walked through.",
                       {turnPatroller(context, pos)});
    });
}

void checkTurnPointUnused(const CheckContext& context, Report& report) {
    // Turn points also steer the hero's closing run.
    if (std::ranges::any_of(context.objects,
                            [&](TilePos pos) { return context.objectAt(pos).kind == ObjectKind::Victory; }))
        return;
    for (const TurnPoint& point : context.survey.turnPoints) {
        if (!point.used)
            report.add(point.tile, "No patroller reaches this turn point. It may be one tile off.",
                       {deleteObject(context, point.tile)});
    }
}

}  // namespace

std::vector<Rule> patrolRules() {
    return {
        {"patrol-off-map", Severity::Error, checkPatrolOffMap, RuleCost::Local, RuleScope::EachSkill},
        {"patrol-dead-end", Severity::Warning, checkPatrolDeadEnd, RuleCost::Local, RuleScope::EachSkill,
         SameCause::Obstacle, "patrollers end up running on the spot"},
        {"patrol-blocked", Severity::Warning, checkPatrolBlocked, RuleCost::Local, RuleScope::EachSkill,
         SameCause::Obstacle, "patrollers end up running on the spot"},
        {"patrol-into-object", Severity::Warning, checkPatrolIntoObject},
        {"patrol-into-door", Severity::Warning, checkPatrolIntoDoor},
        {"patrol-into-wall", Severity::Note, checkPatrolIntoWall},
        {"turn-point-unused", Severity::Note, checkTurnPointUnused},
    };
}

}  // namespace ww
