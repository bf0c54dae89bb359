#pragma once

#include "tools/check/check_context.h"
#include "tools/check/finding.h"

namespace ww {

/// What one rule has found.
class Report {
public:
    /// Fixes that are empty are left out. The result is valid until the next call.
    Finding& add(std::optional<TilePos> where, std::string message, std::vector<std::optional<Fix>> fixes = {});
    /// For something out of reach: the message goes on to name what is in the way.
    void addBlocked(TilePos where, std::string message, const std::optional<Blocker>& blocker);

    /// A rule whose fixes are slow to work out offers them for its first findings only.
    [[nodiscard]] bool isShort() const { return findings.size() < 32; }

    std::vector<Finding> findings;
};

enum class RuleScope : std::uint8_t {
    Hardest,  ///< The hardest skill has everything that the others do, so it answers for all.
    EachSkill,
};

enum class RuleCost : std::uint8_t { Local, Search };

/// Which findings of a rule have one cause, and so are reported as one.
enum class SameCause : std::uint8_t {
    Never,
    Touching,  ///< Their tiles hang together, corners included.
    Message,   ///< They say the same.
    Obstacle,  ///< The same thing is in their way, and it is marked there. With none, they say the same.
};

struct Rule {
    std::string_view id;
    Severity severity = Severity::Note;
    void (*check)(const CheckContext&, Report&) = nullptr;
    RuleCost cost = RuleCost::Local;
    RuleScope scope = RuleScope::Hardest;
    SameCause sameCause = SameCause::Never;
    std::string_view ofSeveral;  ///< For Obstacle: the message for several, after their number.
    bool isOfOriginalSetUp =
        false;  ///< The fault comes from how id's code sets a level up, which ECWolf does not share.

    [[nodiscard]] Rule ofOriginalSetUp() const {
        Rule rule = *this;
        rule.isOfOriginalSetUp = true;
        return rule;
    }
};

[[nodiscard]] const std::vector<Rule>& allRules();

// Each family is defined in its file in rules/.
[[nodiscard]] std::vector<Rule> ambushRules();
[[nodiscard]] std::vector<Rule> artRules();
[[nodiscard]] std::vector<Rule> doorRules();
[[nodiscard]] std::vector<Rule> exitRules();
[[nodiscard]] std::vector<Rule> floorRules();
[[nodiscard]] std::vector<Rule> keyRules();
[[nodiscard]] std::vector<Rule> layoutRules();
[[nodiscard]] std::vector<Rule> limitRules();
[[nodiscard]] std::vector<Rule> objectRules();
[[nodiscard]] std::vector<Rule> ownCodeRules();
[[nodiscard]] std::vector<Rule> patrolRules();
[[nodiscard]] std::vector<Rule> pushwallRules();
[[nodiscard]] std::vector<Rule> deviceRules();
[[nodiscard]] std::vector<Rule> triggerRules();
[[nodiscard]] std::vector<Rule> ratioRules();

}  // namespace ww
