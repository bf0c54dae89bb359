#include "engine/rules/own_behaviour.h"
#include "tools/check/fixes.h"

#include <fmt/format.h>

namespace ww {
namespace {

/// Names and pictures aside: the stock program shows whatever the set has in a code's usual page.
bool actsAlike(const TileDef& a, const TileDef& b) {
    return a.kind == b.kind && a.isSwitch == b.isSwitch && a.keys == b.keys && a.isSecretExit == b.isSecretExit &&
           (a.kind != TileKind::Door || a.passage == b.passage);
}

bool actsAlike(const Definitions& game, const ObjectDef& a, const Definitions& stock, const ObjectDef& b) {
    return a.kind == b.kind && a.blocking == b.blocking && a.pickup == b.pickup &&
           behavesAlike(game.of(a.pickup), stock.of(b.pickup)) &&
           (!a.isActor() ||
            (a.actor == b.actor && a.patrols() == b.patrols() && behavesAlike(game.cast, stock.cast, a.actor)));
}

/// What the level's own properties and the weapons ask of an engine that has them fixed.
void checkBehaviourUnsupported(const CheckContext& context, Report& report) {
    if (context.game.engine.ownExecutable || context.game.engine.runsScripts)
        return;
    std::vector<std::string> changes =
        ownPropertiesOfLevel(context.game, *context.setting.stockDefinitions, context.slot);
    if (!hasSameWeapons(context.game.cast, context.setting.stockDefinitions->cast))
        changes.emplace_back("the player's weapons");
    if (!changes.empty())
        report.add({}, fmt::format("The mod's definitions change {}, but {} has its own built in. If the mod has a "
                                   "program of its own, choose the target \"mod\".",
                                   fmt::join(changes, " and "), context.setting.target.name));
}

void checkCodeUnsupported(const CheckContext& context, Report& report) {
    if (context.game.engine.ownExecutable || context.game.engine.runsScripts)
        return;
    const Definitions& stock = *context.setting.stockDefinitions;
    const auto add = [&](TilePos pos, std::string_view noun, Code code, const std::string& name) {
        report.add(pos, fmt::format("The mod defines {} {} ({}) in a way that {} does not know. If the mod has a "
                                    "program of its own, choose the target \"mod\".",
                                    noun, code, name, context.setting.target.name));
    };
    for (const TilePos pos : context.map.tiles()) {
        const Code tile = context.map.at(Plane::Walls, pos);
        const Code object = context.map.at(Plane::Objects, pos);
        // A code with only a name says nothing of what it does.
        if (context.objectAt(pos).kind != ObjectKind::None &&
            !actsAlike(context.game, context.objectAt(pos), stock, stock.object(object)))
            add(pos, "object", object, context.objectAt(pos).name);
        else if (!actsAlike(context.tileAt(pos), stock.tile(tile)))
            add(pos, "tile", tile, context.tileAt(pos).name);
    }
}

void checkWallCodeOpen(const CheckContext& context, Report& report) {
    for (const TilePos pos : context.map.tiles()) {
        const Code code = context.map.at(Plane::Walls, pos);
        if (context.terrain.at(pos).wall && context.isOpenInTarget(code) && context.access().isExposed(pos))
            report.add(
                pos, fmt::format("{} has no wall {}, and leaves open floor here.", context.setting.target.name, code));
    }
}

}  // namespace

std::vector<Rule> ownCodeRules() {
    return {
        {"code-unsupported", Severity::Error, checkCodeUnsupported, RuleCost::Local, RuleScope::Hardest,
         SameCause::Message},
        {"behaviour-unsupported", Severity::Error, checkBehaviourUnsupported},
        {"wall-code-open", Severity::Error, checkWallCodeOpen, RuleCost::Search, RuleScope::Hardest,
         SameCause::Message},
    };
}

}  // namespace ww
