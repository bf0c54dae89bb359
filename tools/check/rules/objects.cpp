#include "tools/edit/objects.h"
#include "tools/check/fixes.h"

#include <fmt/format.h>

namespace ww {
namespace {

/// The definitions file under "Faulty" the codes that the game takes for scenery by accident.
bool isUnknownObject(const ObjectDef& object) {
    return !object.isDefined() ||
           (object.kind == ObjectKind::Scenery && object.category == defaultCategory(ObjectKind::Crash));
}

void reportPlacedOn(const CheckContext& context, ObjectKind kind, TileKind ground, const std::string& message,
                    Report& report) {
    for (const TilePos pos : context.objects) {
        if (context.objectAt(pos).kind == kind && context.tileAt(pos).kind == ground)
            report.add(pos, message);
    }
}

void checkObjectCodeCrash(const CheckContext& context, Report& report) {
    for (const TilePos pos : context.objects) {
        if (context.objectAt(pos).kind == ObjectKind::Crash && context.setting.target.quitsAtSpearObjects)
            report.add(pos,
                       fmt::format("Object {} belongs to Spear of Destiny. The game quits when it comes into view.",
                                   context.map.at(Plane::Objects, pos)),
                       {deleteObject(context, pos)});
    }
}

void checkObjectCodeUnknown(const CheckContext& context, Report& report) {
    for (const TilePos pos : context.objects) {
        if (isUnknownObject(context.objectAt(pos)) && !context.game.engine.ownExecutable)
            report.add(pos,
                       fmt::format("The game has no use for object {}, and the player can do nothing with it.",
                                   context.map.at(Plane::Objects, pos)),
                       {deleteObject(context, pos)});
    }
}

void checkDogStanding(const CheckContext& context, Report& report) {
    for (const TilePos pos : context.objects) {
        if (const ObjectDef& dog = context.objectAt(pos);
            dog.kind == ObjectKind::StandingDog && !context.game.engine.ownExecutable)
            report.add(
                pos,
                "The game has no standing dogs. None appears here, and the enemy placed before it turns into a dog.",
                {changeCell(context, "Make it a patrolling dog", Plane::Objects, pos,
                            enemyCode(context.game, ActorKind::Dog, dog.facing, dog.leastSkill, true))});
    }
}

void checkObjectInWall(const CheckContext& context, Report& report) {
    for (const TilePos pos : context.objects) {
        const ObjectDef& object = context.objectAt(pos);
        if (!context.terrain.at(pos).wall || !object.isItem() || object.kind == ObjectKind::Crash ||
            isUnknownObject(object))
            continue;
        // A pickup was surely meant to be somewhere, so it is not deleted unasked.
        const auto fix = deleteObject(context, pos);
        report.add(pos,
                   fmt::format("This object ({}) is inside a wall, where it is never seen or picked up.", object.name),
                   {object.kind == ObjectKind::Scenery ? asSafe(fix) : fix});
    }
}

void checkObjectInDoor(const CheckContext& context, Report& report) {
    for (const TilePos pos : context.doors) {
        if (const ObjectDef& object = context.objectAt(pos); object.blocking)
            report.add(
                pos,
                fmt::format("This object ({}) shows in front of the door, and stops blocking once the door opens.",
                            object.name),
                {asSafe(deleteObject(context, pos))});
    }
}

void checkDeadGuardInWall(const CheckContext& context, Report& report) {
    reportPlacedOn(context, ObjectKind::Corpse, TileKind::Wall,
                   "The dead guard makes this wall walk-through, though it looks solid.", report);
}

void checkDeadGuardInDoor(const CheckContext& context, Report& report) {
    reportPlacedOn(context, ObjectKind::Corpse, TileKind::Door,
                   "The dead guard lets the player walk through this door while it is shut, even if it is locked.",
                   report);
}

void checkEnemyInWall(const CheckContext& context, Report& report) {
    reportPlacedOn(context, ObjectKind::Enemy, TileKind::Wall,
                   "This enemy steps out of the wall, if it wakes at all, and leaves it walk-through.", report);
}

void checkEnemyInDoor(const CheckContext& context, Report& report) {
    reportPlacedOn(context, ObjectKind::Enemy, TileKind::Door,
                   "This enemy stands in the shut door, and fights from there.", report);
}

}  // namespace

std::vector<Rule> objectRules() {
    return {
        {"object-code-crash", Severity::Error, checkObjectCodeCrash, RuleCost::Local, RuleScope::Hardest,
         SameCause::Message},
        {"object-code-unknown", Severity::Note, checkObjectCodeUnknown, RuleCost::Local, RuleScope::Hardest,
         SameCause::Message},
        {"dog-standing", Severity::Warning, checkDogStanding},
        {"object-in-wall", Severity::Warning, checkObjectInWall},
        {"object-in-door", Severity::Warning, checkObjectInDoor},
        {"dead-guard-in-wall", Severity::Note, checkDeadGuardInWall},
        {"dead-guard-in-door", Severity::Note, checkDeadGuardInDoor},
        {"enemy-in-wall", Severity::Note, checkEnemyInWall},
        {"enemy-in-door", Severity::Note, checkEnemyInDoor},
    };
}

}  // namespace ww
