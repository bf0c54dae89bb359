#include "tools/check/rule.h"

#include <fmt/format.h>

namespace ww {

Finding& Report::add(std::optional<TilePos> where, std::string message, std::vector<std::optional<Fix>> fixes) {
    Finding& finding = findings.emplace_back(Finding{.where = where, .message = std::move(message)});
    for (std::optional<Fix>& fix : fixes) {
        if (fix && (fix->replacement || !fix->edit.empty()))
            finding.fixes.push_back(std::move(*fix));
    }
    return finding;
}

void Report::addBlocked(TilePos where, std::string message, const std::optional<Blocker>& blocker) {
    Finding& finding = add(where, std::move(message));
    if (blocker) {
        finding.cause = fmt::format(" The way is shut by {}.", blocker->description);
        finding.message += finding.cause;
        finding.obstacle = blocker->tile;
    }
}

const std::vector<Rule>& allRules() {
    static const std::vector<Rule> kRules = [] {
        std::vector<Rule> rules;
        for (const auto family :
             {layoutRules, limitRules, exitRules, keyRules, artRules, ownCodeRules, doorRules, floorRules, ambushRules,
              patrolRules, pushwallRules, objectRules, deviceRules, triggerRules, ratioRules})
            std::ranges::copy(family(), std::back_inserter(rules));
        return rules;
    }();
    return kRules;
}

}  // namespace ww
