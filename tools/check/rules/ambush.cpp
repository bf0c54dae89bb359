#include "tools/check/fixes.h"
#include "tools/edit/objects.h"
#include "tools/edit/surroundings.h"

#include <fmt/format.h>

namespace ww {
namespace {

bool holdsEnemy(const CheckContext& context, TilePos pos) {
    return context.objectAt(pos).kind == ObjectKind::Enemy;
}

/// Taking the tile away makes its enemy hear, which is for the mapper to weigh.
std::optional<Fix> removeAmbush(const CheckContext& context, TilePos pos) {
    return holdsEnemy(context, pos) ? giveRoomCode(context, pos) : asSafe(giveRoomCode(context, pos));
}

void checkDoorAmbushInvisible(const CheckContext& context, Report& report) {
    for (const TilePos door : context.doors) {
        const TilePos before = door - alongPassage(context.tileAt(door).passage);
        if (context.tileAt(before).kind == TileKind::Ambush)
            report.add(
                door,
                fmt::format(
                    "The ambush tile at {},{} makes this door invisible. It is solid, and the player cannot open it.",
                    before.x, before.y),
                {removeAmbush(context, before)});
    }
}

void checkDoorAmbushMute(const CheckContext& context, Report& report) {
    for (const TilePos door : context.doors) {
        const TilePos step = alongPassage(context.tileAt(door).passage);
        const TilePos behind = door + step;
        if (context.tileAt(behind).kind != TileKind::Ambush || context.tileAt(door - step).kind == TileKind::Ambush)
            continue;
        const Grid<Code>& floors = context.survey.level.floors;
        const auto own = neighbourFloorCode(context.map, context.game, behind);
        if (own && floors[behind] == floors[door] && floors[behind] != *own)
            report.add(door,
                       fmt::format("The ambush tile at {},{} takes this door's floor code. The door opens without "
                                   "joining the rooms, so enemies beyond it stay frozen.",
                                   behind.x, behind.y),
                       {removeAmbush(context, behind)});
    }
}

void checkAmbushNoFloor(const CheckContext& context, Report& report) {
    // An enemy takes its area when it is placed, though its tile may get a code from a neighbour later.
    std::set<TilePos> frozen;
    for (const PlacedEnemy& enemy : context.survey.areas.enemies) {
        if (enemy.area == kNoArea && canBeDeaf(context.game, context.objectAt(enemy.tile)))
            frozen.insert(enemy.tile);
    }
    for (const TilePos pos : context.ambushTiles) {
        const TileKind settled = context.game.tile(context.survey.level.floors[pos]).kind;
        if (settled == TileKind::Ambush ? holdsEnemy(context, pos) || context.access().isExposed(pos)
                                        : settled == TileKind::Floor && frozen.contains(pos))
            report.add(pos, "This ambush tile has no neighbour to take a floor code from, so an enemy on it is frozen.",
                       {removeAmbush(context, pos)});
    }
}

void checkAmbushWrongActor(const CheckContext& context, Report& report) {
    for (const TilePos pos : context.ambushTiles) {
        const ObjectDef& enemy = context.objectAt(pos);
        if (holdsEnemy(context, pos) && !canBeDeaf(context.game, enemy))
            report.add(pos,
                       enemy.patrols() ? "A patroller is on an ambush tile. It walks off, and is not deaf."
                                       : "A boss or ghost is on an ambush tile, and never wakes.",
                       {asSafe(giveRoomCode(context, pos))});
    }
}

void checkAmbushUnused(const CheckContext& context, Report& report) {
    for (const TilePos pos : context.ambushTiles) {
        if (!holdsEnemy(context, pos))
            report.add(pos, "No enemy stands on this ambush tile, so it is ordinary floor.",
                       {report.isShort() ? giveRoomCode(context, pos) : std::nullopt});
    }
}

}  // namespace

std::vector<Rule> ambushRules() {
    return {
        Rule{"door-ambush-invisible", Severity::Warning, checkDoorAmbushInvisible}.ofOriginalSetUp(),
        Rule{"door-ambush-mute", Severity::Warning, checkDoorAmbushMute, RuleCost::Local, RuleScope::EachSkill}
            .ofOriginalSetUp(),
        {"ambush-no-floor", Severity::Warning, checkAmbushNoFloor, RuleCost::Search, RuleScope::EachSkill},
        Rule{"ambush-wrong-actor", Severity::Warning, checkAmbushWrongActor}.ofOriginalSetUp(),
        {"ambush-unused", Severity::Note, checkAmbushUnused, RuleCost::Local, RuleScope::Hardest, SameCause::Touching},
    };
}

}  // namespace ww
