#include "engine/sim/simulation.h"
#include "engine/sim/triggers.h"
#include "tools/check/fixes.h"

#include <fmt/format.h>

namespace ww {
namespace {

bool exitVerdictsAre(const CheckContext& context, Verdict withShort, Verdict withLong) {
    return context.terrain.start && context.access().shortTravel.exit == withShort &&
           context.access().longTravel.exit == withLong;
}

bool isExitUnreachable(const CheckContext& context) {
    return context.terrain.hasExit() && exitVerdictsAre(context, Verdict::No, Verdict::No);
}

/// What stops the player with one travel alone.
std::optional<Blocker> blockerWith(const CheckContext& context, const Reach& reach) {
    return Blockers(context.game, context.map, context.terrain, reach.tiles).beforeExit();
}

void addExitFinding(const std::optional<Blocker>& blocker, std::string message, std::optional<Fix> fix,
                    Report& report) {
    const auto where = blocker ? std::optional(blocker->tile) : std::nullopt;
    report.add(where, std::move(message), {std::move(fix)}).obstacle = where;
}

void checkExitMissing(const CheckContext& context, Report& report) {
    if (!context.terrain.hasExit() && !context.unfamiliar && !context.isPlaceholder())
        report.add({}, "There is no elevator switch, victory tile or final boss, so the level cannot be finished.");
}

void checkExitUnreachable(const CheckContext& context, Report& report) {
    if (!isExitUnreachable(context))
        return;
    const auto blocker = context.blockers().beforeExit();
    addExitFinding(blocker, "The level cannot be finished. " + explainNoExit(context.terrain, blocker), {}, report);
}

void checkExitNeedsShortPush(const CheckContext& context, Report& report) {
    if (!context.access().longTravelCounts || !exitVerdictsAre(context, Verdict::Yes, Verdict::No))
        return;
    const auto blocker = blockerWith(context, context.access().longTravel);
    addExitFinding(blocker,
                   "The level can be finished only if pushwalls stop after two tiles. In DOS they usually slide a "
                   "third, and plug the way.",
                   addBackstop(context, blocker ? blocker->tile : TilePos{},
                               [](const Reach& reach) { return reach.exit == Verdict::Yes; }),
                   report);
}

void checkExitNeedsLongPush(const CheckContext& context, Report& report) {
    if (exitVerdictsAre(context, Verdict::No, Verdict::Yes))
        addExitFinding(blockerWith(context, context.access().shortTravel),
                       "The level can be finished only if pushwalls slide three tiles. In DOS they sometimes stop "
                       "after two, and in Wolf4SDL always.",
                       {}, report);
}

std::optional<Fix> putSwitchesBeside(const CheckContext& context, TilePos cabin, Code code) {
    Fix fix{"Make the cabin's east and west walls switches"};
    for (const TilePos side : {cabin + TilePos{1, 0}, cabin - TilePos{1, 0}}) {
        if (const TerrainTile tile = context.terrain.at(side); tile.wall && !tile.marker && !tile.jamb)
            fix.edit.set(context.map, Plane::Walls, side, code);
    }
    return fix;
}

void checkElevatorWrongSide(const CheckContext& context, Report& report) {
    if (!isExitUnreachable(context))
        return;
    for (const TilePos pos : context.map.tiles()) {
        const auto facedFrom = [&](Direction side) { return context.access().isReached(pos + stepOf(side)); };
        if (!context.terrain.at(pos).isSwitch || context.terrain.at(pos).switchSides != kEastAndWest ||
            facedFrom(Direction::East) || facedFrom(Direction::West) ||
            !(facedFrom(Direction::North) || facedFrom(Direction::South)))
            continue;
        const TilePos cabin = pos + stepOf(facedFrom(Direction::South) ? Direction::South : Direction::North);
        report.add(pos,
                   "This switch can be faced only from north or south, where it shows a handrail and does nothing.",
                   {putSwitchesBeside(context, cabin, context.map.at(Plane::Walls, pos))});
    }
}

void checkElevatorBesideDoor(const CheckContext& context, Report& report) {
    if (!isExitUnreachable(context))
        return;
    for (const TilePos pos : context.map.tiles()) {
        if (const TerrainTile tile = context.terrain.at(pos);
            tile.isSwitch && tile.jamb && context.access().isExposed(pos))
            report.add(pos, "This switch is the jamb of a door. It looks right, and does nothing.");
    }
}

/// The slots that the exits within reach lead to, each with the first tile from which it is taken.
std::map<int, TilePos> exitsWithinReach(const CheckContext& context) {
    std::map<int, TilePos> exits;
    if (context.slot >= context.limits.mapSlots || context.slot == context.setting.lastSlot)
        return exits;
    const GameState& level = context.survey.level;
    for (const PlacedTrigger& placed : level.triggers) {
        for (const Direction side : kCardinalDirections) {
            const TilePos stand = placed.trigger.byUse ? placed.tile + stepOf(side) : placed.tile;
            if (placed.trigger.endsLevel() && placed.trigger.worksFrom(side) && context.access().isReached(stand))
                exits.try_emplace(slotAfter(context.game, context.slot, placed.trigger), stand);
        }
    }
    for (const TilePos pos : context.map.tiles()) {
        if (!triggersAt(level, pos + stepOf(context.terrain.switchBeside(pos))).empty())
            continue;
        if (context.access().tiles[pos].usesSwitch)
            exits.try_emplace(
                context.game.nextSlot(context.slot, context.game.tile(context.survey.level.floors[pos]).isSecretExit),
                pos);
        if (!context.access().tiles[pos].reached || !context.terrain.at(pos).endsLevel)
            continue;
        if (const ObjectDef& object = context.objectAt(pos); object.kind == ObjectKind::Exit)
            exits.try_emplace(context.game.nextSlot(context.slot, object.isSecret), pos);
        else if (context.game.of(object.pickup).isSpear)
            exits.try_emplace(kSpearFinalSlot, pos);
    }
    return exits;
}

void checkNextMapMissing(const CheckContext& context, Report& report) {
    for (const auto& [next, pos] : exitsWithinReach(context)) {
        const LevelDef& level = context.game.level(context.slot);
        if (next == kMissingLevel)
            report.add(pos,
                       "This exit leads to no level that the mod has, so ECWolf stops with an error. Give the map a "
                       "\"next\" in MAPINFO.");
        // A release for ECWolf ends the game where its levels do.
        if (next == kEndOfGame || next == kMissingLevel ||
            (context.game.engine.runsScripts && !context.game.isOfEcWolfMod()))
            continue;
        if (context.setting.hasOwnProgram && next != level.next && next != level.secretNext)
            continue;
        const bool isRead = next < context.limits.mapSlots;
        const bool isSpear = context.game.of(context.objectAt(pos).pickup).isSpear;
        if (!isRead || !std::ranges::binary_search(context.setting.usedSlots, next))
            report.add(
                pos,
                fmt::format("This {} leads to {} (slot {}), which {}. The game quits{}.{}",
                            isSpear                                          ? "spear"
                            : context.objectAt(pos).kind == ObjectKind::Exit ? "exit"
                                                                             : "elevator",
                            context.game.slotName(next), next, isRead ? "is empty" : "the game never reads",
                            isSpear ? "" : " after the score screen",
                            isSpear || !isRead
                                ? ""
                                : " Make that level, or end the episode here with a victory tile or a final boss."));
    }
}

/// In the original's order only a secret level leads backwards, so the cause is the level from which there is no other
/// way. In a mod's own order it is the level that leads back.
void checkEpisodeEndless(const CheckContext& context, Report& report) {
    const auto exits = exitsWithinReach(context);
    const LevelDef& level = context.game.level(context.slot);
    const bool hasOwnOrder = level.next || level.secretNext;
    const auto leadsBack = [&](const auto& exit) {
        return hasOwnOrder ? exit.first <= context.slot
                           : exit.first == context.slot || context.game.isSecretLevel(exit.first);
    };
    if (exits.empty() || (context.game.engine.ownExecutable && !hasOwnOrder) || context.access().hasUndecidedTiles ||
        !std::ranges::all_of(exits, leadsBack))
        return;
    std::map<int, WaysOn> levels = context.setting.waysOn;
    levels[context.slot] = {.ends = waysOnFrom(context.game, context.map, context.slot).ends};
    for (const auto& [next, pos] : exits)
        levels[context.slot].next.insert(next);
    if (isOnEndlessLoop(levels, context.slot))
        report.add(
            exits.begin()->second,
            fmt::format(
                "The only way on from here is to {}, and every way from there comes back. The episode never ends.",
                context.game.slotName(exits.begin()->first)));
}

void checkSlotGap(const CheckContext& context, Report& report) {
    const std::vector<int>& used = context.setting.usedSlots;
    const auto before = std::ranges::lower_bound(used, context.slot) - used.begin();
    const bool isFirstAfterGap = before < context.slot && (before == 0 || used[before - 1] == before - 1);
    if (isFirstAfterGap && !context.setting.target.readsPastEmptySlot)
        report.add({},
                   fmt::format("Slot {} is empty, and {} reads no map after it.", before, context.setting.target.name));
}

Map withoutWhatMoves(const CheckContext& context) {
    Map map = context.map;
    for (const TilePos pos : context.objects) {
        if (context.terrain.at(pos).isPushwall())
            map.set(Plane::Walls, pos, context.game.floorCode(1).value_or(0));
        if (context.objectAt(pos).kind == ObjectKind::Enemy)
            map.set(Plane::Objects, pos, 0);
    }
    return map;
}

/// Plays the closing run from each victory tile, with the enemies and pushwalls out of its way.
void checkVictoryBlocked(const CheckContext& context, Report& report) {
    constexpr int kMostTiles = 16;
    constexpr int kMostFrames = 1000;
    if (!context.setting.target.hasClosingRun || context.game.engine.ownExecutable)
        return;
    std::optional<GameState> level;
    Events events;
    int tried = 0;
    for (const TilePos pos : context.objects) {
        if (context.objectAt(pos).kind != ObjectKind::Victory || !context.terrain.at(pos).endsLevel ||
            !context.access().isReached(pos) || ++tried > kMostTiles)
            continue;
        if (!level)
            level = levelAtStart(context.game, withoutWhatMoves(context));
        GameState state = *level;
        teleportPlayer(context.game, state, {centreOf(pos), 90});
        for (int frame = 0; frame < kMostFrames && state.outcome == Outcome::Playing; ++frame) {
            events = {};
            step(context.game, state, {.move = -1}, kDemoFrameTics, events);
        }
        if (state.outcome == Outcome::Playing)
            report.add(pos,
                       "The closing run from this victory tile is stopped before its end, so the game never ends.");
    }
}

void checkSecretExitUnused(const CheckContext& context, Report& report) {
    std::optional<TilePos> first;
    for (const TilePos pos : context.map.tiles()) {
        if (!context.tileAt(pos).isSecretExit)
            continue;
        if (context.terrain.at(pos + TilePos{1, 0}).isSwitch || context.terrain.at(pos - TilePos{1, 0}).isSwitch)
            return;
        first = first.value_or(pos);
    }
    if (first)
        report.add(first,
                   "The secret elevator's floor code is nowhere east or west of a switch, so it is ordinary floor.");
}

/// A mod's own codes also leave things undecided, but are nothing to mend.
void checkReachabilityUndecided(const CheckContext& context, Report& report) {
    if (context.unfamiliar || context.access().isComplete())
        return;
    const Completion completion = judgeCompletion(context.access(), context.survey, context.totals);
    std::vector<std::string_view> open;
    if (std::ranges::any_of(context.access().searches(),
                            [](const Reach* reach) { return reach->exit == Verdict::Undecided; }))
        open.emplace_back("the exit");
    for (const auto& [verdict, name] : {std::pair{completion.kills, "all kills"},
                                        {completion.treasure, "all treasure"},
                                        {completion.secrets, "all secrets"}}) {
        if (verdict == Verdict::Undecided)
            open.emplace_back(name);
    }
    open.emplace_back("whether a push can trap the player");
    report.add({}, fmt::format("The pushwalls can be pushed in too many orders to try. Undecided: {}.",
                               fmt::join(open, "; ")));
}

}  // namespace

std::vector<Rule> exitRules() {
    return {
        {"exit-missing", Severity::Error, checkExitMissing, RuleCost::Local, RuleScope::EachSkill},
        {"exit-unreachable", Severity::Error, checkExitUnreachable, RuleCost::Search, RuleScope::EachSkill},
        {"exit-needs-short-push", Severity::Error, checkExitNeedsShortPush, RuleCost::Search, RuleScope::EachSkill},
        {"exit-needs-long-push", Severity::Error, checkExitNeedsLongPush, RuleCost::Search, RuleScope::EachSkill},
        {"elevator-wrong-side", Severity::Error, checkElevatorWrongSide, RuleCost::Search, RuleScope::EachSkill},
        {"elevator-beside-door", Severity::Error, checkElevatorBesideDoor, RuleCost::Search, RuleScope::EachSkill},
        {"next-map-missing", Severity::Error, checkNextMapMissing, RuleCost::Search},
        {"episode-endless", Severity::Error, checkEpisodeEndless, RuleCost::Search},
        {"slot-gap", Severity::Error, checkSlotGap},
        {"victory-blocked", Severity::Error, checkVictoryBlocked, RuleCost::Search, RuleScope::Hardest,
         SameCause::Touching},
        {"secret-exit-unused", Severity::Note, checkSecretExitUnused},
        {"reachability-undecided", Severity::Note, checkReachabilityUndecided, RuleCost::Search, RuleScope::EachSkill},
    };
}

}  // namespace ww
