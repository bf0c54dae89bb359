#include "tools/check/fixes.h"

#include <fmt/format.h>

namespace ww {
namespace {

std::set<TilePos> endsOfLinks(const CheckContext& context) {
    std::set<TilePos> ends;
    for (const DeviceLink& link : context.survey.deviceLinks)
        ends.insert({link.from, link.to});
    return ends;
}

void checkTeleporterNowhere(const CheckContext& context, Report& report) {
    for (const TilePos pos : context.objects) {
        if (const ObjectDef& pad = context.objectAt(pos);
            pad.kind == ObjectKind::Teleporter && pad.triggers.empty() && !context.terrain.teleports.contains(pos))
            report.add(pos,
                       fmt::format("This teleporter does nothing, because no other open tile has object {} ({}).",
                                   pad.to, context.game.describeObject(pad.to)),
                       {deleteObject(context, pos, "Delete the teleporter")});
    }
}

void checkSwitchUnmatched(const CheckContext& context, Report& report) {
    const std::set<TilePos> linked = endsOfLinks(context);
    for (const TilePos pos : context.objects) {
        const ObjectDef& object = context.objectAt(pos);
        const TileKind ground = context.tileAt(pos).kind;
        if (linked.contains(pos) || !object.triggers.empty())
            continue;
        if (object.kind == ObjectKind::Switch && ground != TileKind::Wall)
            report.add(pos, "This switch does nothing, because it is not on a wall.");
        else if (object.kind == ObjectKind::Switch)
            report.add(pos, fmt::format("This switch does nothing, because no door or wall has object {} ({}).",
                                        object.to, context.game.describeObject(object.to)));
        else if (object.kind == ObjectKind::Remote && ground != TileKind::Wall && ground != TileKind::Door)
            report.add(pos, "This marker does nothing, because it is not on a door or wall.");
        else if (object.kind == ObjectKind::Remote && !context.unfamiliar)
            report.add(pos, "This never opens, because the map has no switch for it.");
    }
}

}  // namespace

std::vector<Rule> deviceRules() {
    return {
        {"teleporter-nowhere", Severity::Warning, checkTeleporterNowhere, RuleCost::Local, RuleScope::EachSkill,
         SameCause::Message},
        {"switch-unmatched", Severity::Warning, checkSwitchUnmatched, RuleCost::Local, RuleScope::EachSkill,
         SameCause::Touching},
    };
}

}  // namespace ww
