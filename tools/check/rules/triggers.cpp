#include "tools/check/fixes.h"

#include <fmt/format.h>

namespace ww {
namespace {

void checkTriggerNoTarget(const CheckContext& context, Report& report) {
    for (const PlacedTrigger& placed : context.survey.level.triggers) {
        if (placed.targets.empty() && placed.trigger.effect != Trigger::Effect::None && !placed.trigger.endsLevel())
            report.add(placed.tile, placed.trigger.effect == Trigger::Effect::Relay
                                        ? "This trigger does nothing, because it names a tile outside the map."
                                        : fmt::format("This trigger does nothing, because no tile has the tag {}.",
                                                      placed.trigger.tag));
    }
}

void checkCodeUnsavable(const CheckContext& context, Report& report) {
    if (!context.setting.whyUnsavable)
        return;
    for (const Plane plane : {Plane::Walls, Plane::Objects}) {
        std::map<Code, std::string> reasons;
        for (const TilePos pos : context.map.tiles()) {
            const Code code = context.map.at(plane, pos);
            const auto [reason, isNew] = reasons.try_emplace(code);
            if (isNew)
                reason->second = context.setting.whyUnsavable(context.slot, plane, code);
            if (!reason->second.empty())
                report.add(pos, fmt::format("{} cannot be saved here. {}",
                                            plane == Plane::Walls ? context.game.describeTile(code)
                                                                  : context.game.describeObject(code),
                                            reason->second));
        }
    }
}

}  // namespace

std::vector<Rule> triggerRules() {
    return {
        {"trigger-no-target", Severity::Warning, checkTriggerNoTarget},
        {"code-unsavable", Severity::Error, checkCodeUnsavable, RuleCost::Local, RuleScope::Hardest,
         SameCause::Message},
    };
}

}  // namespace ww
