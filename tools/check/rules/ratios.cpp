#include "tools/check/rule.h"

#include <fmt/format.h>

namespace ww {
namespace {

void checkKillsUnreachable(const CheckContext& context, Report& report) {
    const std::vector<PlacedEnemy>& enemies = context.survey.areas.enemies;
    for (std::size_t index = 0; index < enemies.size() && context.terrain.start; ++index) {
        const TilePos pos = enemies[index].tile;
        if (enemies[index].role == Role::Ghost)
            report.add(pos, "A ghost is counted as an enemy but cannot be killed, so kills stop short of 100%.");
        else if (context.enemiesMet()[index] == Verdict::No)
            report.addBlocked(pos, "This enemy cannot be shot and cannot come out, so kills stop short of 100%.",
                              context.blockers().before(pos));
    }
}

void checkTreasureUnreachable(const CheckContext& context, Report& report) {
    for (const TilePos pos : context.objects) {
        if (context.terrain.start && context.game.of(context.objectAt(pos).pickup).treasure &&
            context.access().canReach(pos) == Verdict::No)
            report.addBlocked(pos, "The player cannot get to this treasure, so treasure stops short of 100%.",
                              context.blockers().before(pos));
    }
}

void checkRatioEmpty(const CheckContext& context, Report& report) {
    std::vector<std::string_view> missing;
    for (const auto& [count, name] : {std::pair{context.totals.kills, "enemies"},
                                      {context.totals.treasures, "treasure"},
                                      {context.totals.secrets, "pushwalls"}}) {
        if (count == 0)
            missing.emplace_back(name);
    }
    if (!missing.empty())
        report.add({}, fmt::format("The map has no {}. An empty ratio shows 0% and earns no bonus.",
                                   fmt::join(missing, " and no ")));
}

}  // namespace

std::vector<Rule> ratioRules() {
    return {
        {"kills-unreachable", Severity::Warning, checkKillsUnreachable, RuleCost::Search, RuleScope::EachSkill,
         SameCause::Obstacle, "enemies cannot be shot and cannot come out, so kills stop short of 100%."},
        {"treasure-unreachable", Severity::Warning, checkTreasureUnreachable, RuleCost::Search, RuleScope::EachSkill,
         SameCause::Obstacle, "treasures are out of reach, so treasure stops short of 100%."},
        {"ratio-empty", Severity::Note, checkRatioEmpty, RuleCost::Local, RuleScope::EachSkill},
    };
}

}  // namespace ww
