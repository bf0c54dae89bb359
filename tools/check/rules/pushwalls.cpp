#include "tools/check/fixes.h"

#include <fmt/format.h>

namespace ww {
namespace {

/// One cause gets one report, so a marker has one of these at most.
enum class MarkerFault : std::uint8_t { None, OnFloor, OnDoor, OnBorder, Immovable };

MarkerFault faultOfMarker(const CheckContext& context, TilePos pos) {
    const TerrainTile tile = context.terrain.at(pos);
    if (tile.door)
        return MarkerFault::OnDoor;
    if (tile.wall && context.isOnBorder(pos))
        return MarkerFault::OnBorder;
    // Another pushwall may make room for this one, or bring a wall to its marker.
    if (context.access().canPush(pos) != Verdict::No)
        return MarkerFault::None;
    if (!tile.wall)
        return MarkerFault::OnFloor;
    const bool hasRoom = std::ranges::any_of(kCardinalDirections, [&](Direction direction) {
        return !context.terrain.at(pos - stepOf(direction)).solid &&
               !context.terrain.at(pos + stepOf(direction)).stopsWalls;
    });
    return hasRoom ? MarkerFault::None : MarkerFault::Immovable;
}

std::vector<TilePos> markersWith(const CheckContext& context, MarkerFault fault) {
    std::vector<TilePos> markers = context.objects;
    std::erase_if(markers,
                  [&](TilePos pos) { return !context.terrain.at(pos).marker || faultOfMarker(context, pos) != fault; });
    return markers;
}

std::optional<Fix> deleteMarker(const CheckContext& context, TilePos pos) {
    return deleteObject(context, pos, "Delete the marker");
}

void checkPushwallOnFloor(const CheckContext& context, Report& report) {
    for (const TilePos pos : markersWith(context, MarkerFault::OnFloor))
        report.add(
            pos, "This pushwall marker is on floor. Nothing moves, but it counts as a secret, so 100% is out of reach.",
            {deleteMarker(context, pos), buildWall(context, pos, "Add a wall")});
}

void checkPushwallOnDoor(const CheckContext& context, Report& report) {
    for (const TilePos pos : markersWith(context, MarkerFault::OnDoor))
        report.add(pos, "This pushwall marker is on a door, which turns into a grey wall, slides off and is gone.",
                   {asSafe(deleteMarker(context, pos))});
}

void checkPushwallOnBorder(const CheckContext& context, Report& report) {
    for (const TilePos pos : markersWith(context, MarkerFault::OnBorder))
        report.add(pos,
                   "This pushwall is part of the border. Either it does not move, or it opens the edge of the map.",
                   {asSafe(deleteMarker(context, pos))});
}

void checkPushwallImmovable(const CheckContext& context, Report& report) {
    for (const TilePos pos : markersWith(context, MarkerFault::Immovable))
        report.add(pos,
                   "This pushwall has no side with room both to stand and to slide. It will not move, so 100% secrets "
                   "is out of reach.",
                   {deleteMarker(context, pos)});
}

void checkSecretsUnreachable(const CheckContext& context, Report& report) {
    for (const TilePos pos : markersWith(context, MarkerFault::None)) {
        if (!context.terrain.start || context.access().canPush(pos) != Verdict::No)
            continue;
        auto blocker = context.blockers().before(pos);
        if (blocker && blocker->tile == pos)
            blocker.reset();
        report.addBlocked(pos, "The player never gets to push this wall, so secrets stop short of 100%.", blocker);
    }
}

void checkSecretsExclusive(const CheckContext& context, Report& report) {
    const Access& access = context.access();
    const std::vector<Push>& most = std::ranges::max(access.searches(), {}, [](const Reach* reach) {
                                        return reach->mostPushes.size();
                                    })->mostPushes;
    if (!access.isComplete())
        return;
    std::set<TilePos> inBestPlay;
    for (const Push& push : most)
        inBestPlay.insert(push.wall);
    for (const TilePos pos : context.objects) {
        if (access.tiles[pos].pushed && !inBestPlay.contains(pos))
            report.add(
                pos,
                "This wall can be pushed, but not in the same play as all the others, so secrets stop short of 100%.");
    }
}

void checkPushwallTravelLoss(const CheckContext& context, Report& report) {
    const Access& access = context.access();
    if (!access.longTravelCounts)
        return;
    for (const TilePos pos : context.objects) {
        const TerrainTile tile = context.terrain.at(pos);
        const auto gets = [&](const Reach& reach) {
            return tile.marker ? reach.tiles[pos].pushed : reach.tiles[pos].reached;
        };
        const bool needsShort = gets(access.shortTravel);
        if ((!tile.treasure && !tile.marker) || needsShort == gets(access.longTravel) ||
            (needsShort ? access.longTravel : access.shortTravel).tiles[pos].undecided)
            continue;
        report.add(pos,
                   fmt::format("This {} is lost when a pushwall slides {} tiles, so 100% is down to luck.",
                               tile.marker ? "secret" : "treasure", needsShort ? "three" : "only two"),
                   {needsShort && report.isShort() ? addBackstop(context, pos, gets) : std::nullopt});
    }
}

void checkPushwallTrap(const CheckContext& context, Report& report) {
    for (const Reach* reach : context.access().searches()) {
        for (const Push& push : reach->traps)
            report.add(push.wall,
                       fmt::format("Pushing this wall {} can leave the player with no way to finish the level.",
                                   nameOf(push.direction)));
    }
}

}  // namespace

std::vector<Rule> pushwallRules() {
    return {
        {"pushwall-on-floor", Severity::Warning, checkPushwallOnFloor, RuleCost::Search},
        {"pushwall-on-door", Severity::Warning, checkPushwallOnDoor, RuleCost::Search},
        {"pushwall-on-border", Severity::Warning, checkPushwallOnBorder, RuleCost::Search},
        {"pushwall-immovable", Severity::Warning, checkPushwallImmovable, RuleCost::Search, RuleScope::EachSkill},
        {"secrets-unreachable", Severity::Warning, checkSecretsUnreachable, RuleCost::Search, RuleScope::EachSkill,
         SameCause::Obstacle, "pushwalls are out of reach, so secrets stop short of 100%."},
        {"secrets-exclusive", Severity::Warning, checkSecretsExclusive, RuleCost::Search, RuleScope::EachSkill},
        {"pushwall-travel-loss", Severity::Warning, checkPushwallTravelLoss, RuleCost::Search, RuleScope::EachSkill},
        {"pushwall-trap", Severity::Note, checkPushwallTrap, RuleCost::Search, RuleScope::EachSkill},
    };
}

}  // namespace ww
