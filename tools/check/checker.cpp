#include "tools/check/checker.h"

#include "tools/check/rule.h"
#include "tools/project/project.h"

#include <fmt/format.h>

#include <atomic>
#include <deque>
#include <future>
#include <thread>

namespace ww {
namespace {

/// Spear of Destiny gives the gold key to a player who starts this level afresh.
constexpr int kSpearDemoLastSlot = 1;

/// A context, and the skills that it stands for because no object tells them apart.
struct SkillGroup {
    const CheckContext* context = nullptr;
    std::vector<int> skills;
};

std::vector<Finding> runRule(const Rule& rule, const std::vector<SkillGroup>& groups) {
    std::map<std::optional<TilePos>, Finding> byPlace;
    for (const SkillGroup& group : groups) {
        Report report;
        if (rule.scope == RuleScope::EachSkill || &group == &groups.front())
            rule.check(*group.context, report);
        for (Finding& found : report.findings) {
            std::vector<int>& skills = byPlace.try_emplace(found.where, std::move(found)).first->second.skills;
            if (skills.empty() || skills.front() > group.skills.back())
                skills.insert(skills.begin(), group.skills.begin(), group.skills.end());
        }
    }
    std::vector<Finding> findings;
    for (auto& [where, finding] : byPlace) {
        finding.rule = rule.id;
        finding.severity = rule.severity;
        if (rule.scope == RuleScope::Hardest) {
            finding.skills = {0, 1, 2, kHardestSkill};
        } else if (finding.skills.size() <= kHardestSkill) {
            finding.message += fmt::format(" Only on skill{} {}.", finding.skills.size() > 1 ? "s" : "",
                                           fmt::join(finding.skills, ", "));
        }
        findings.push_back(std::move(finding));
    }
    return findings;
}

}  // namespace

int MapReport::count(Severity severity) const {
    return static_cast<int>(std::ranges::count_if(
        findings, [&](const Finding& finding) { return finding.severity == severity && !finding.silenced; }));
}

Checker::Checker(const Project& project, Target target)
    : m_setting{project.sharedDefinitions(), target,
                ArtStock(project.definitions(), project.set(), !target.ownExecutable), project.set().usedSlots(),
                std::nullopt},
      m_settings(project.settings()) {
    if (const Release& release = project.set().release; release.game == Game::Spear && release.shareware)
        m_setting.lastSlot = kSpearDemoLastSlot;
}

MapReport Checker::check(const Map& map, int slot, const CheckOptions& options) const {
    std::array<bool, kHardestSkill + 2> addsObjects{};
    for (const Code code : map.plane(Plane::Objects).cells())
        addsObjects[std::clamp(definitions().object(code).leastSkill, 0, kHardestSkill)] = true;
    const int keys = definitions().edition() == Edition::Spear && slot == kSpearFinalSlot ? kGoldKey : 0;

    MapReport report;
    std::deque<CheckContext> contexts;
    std::vector<SkillGroup> groups;
    for (int skill = kHardestSkill; skill >= 0; --skill) {
        if (groups.empty() || addsObjects[skill + 1]) {
            contexts.emplace_back(m_setting, map, slot,
                                  ReachOptions{.skill = skill, .keys = keys, .cancelled = options.cancelled},
                                  groups.empty() ? nullptr : groups.back().context);
            groups.push_back({&contexts.back(), {}});
        }
        groups.back().skills.insert(groups.back().skills.begin(), skill);
        SkillReport& summary = report.skills[skill];
        summary.totals = countTotals(definitions(), map, skill);
        if (!options.localOnly) {
            summary.access = contexts.back().sharedAccess();
            summary.completion = judgeCompletion(*summary.access, contexts.back().survey(), summary.totals);
        }
    }

    for (const Severity severity : {Severity::Error, Severity::Warning, Severity::Note}) {
        for (const Rule& rule : allRules()) {
            if (rule.severity != severity || (options.localOnly && rule.cost != RuleCost::Local))
                continue;
            if (options.cancelled && options.cancelled())
                return report;
            std::ranges::move(runRule(rule, groups), std::back_inserter(report.findings));
        }
    }
    for (Finding& finding : report.findings)
        finding.silenced = m_settings.isSilenced(slot, finding.rule, finding.where);
    return report;
}

std::vector<AppliedFix> Checker::fix(Map& map, int slot) const {
    // A fix can uncover another fault, as walling a gap does the next tile's.
    constexpr int kMostRounds = 8;
    std::vector<AppliedFix> applied;
    MapReport report = check(map, slot);
    for (int round = 0; round < kMostRounds; ++round) {
        Map fixed = map;
        std::vector<AppliedFix> made;
        for (const Finding& finding : report.findings) {
            const auto fix = std::ranges::find_if(finding.fixes, &Fix::safe);
            if (finding.silenced || fix == finding.fixes.end() || !fix->fits(fixed))
                continue;
            fix->applyTo(fixed);
            made.push_back({finding.rule, finding.where, fix->label});
        }
        if (made.empty())
            break;
        MapReport after = check(fixed, slot);
        const auto losesExit = [&](int skill) {
            return after.skills[skill].completion.exit < report.skills[skill].completion.exit;
        };
        if (after.count(Severity::Error) > report.count(Severity::Error) || losesExit(0) || losesExit(kHardestSkill))
            break;
        map = std::move(fixed);
        report = std::move(after);
        std::ranges::move(made, std::back_inserter(applied));
    }
    return applied;
}

void forEachOnAllCores(std::size_t count, const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    const auto drain = [&] {
        for (std::size_t index = next++; index < count; index = next++)
            work(index);
    };
    std::vector<std::future<void>> helpers;
    while (helpers.size() + 1 < std::min<std::size_t>(count, std::thread::hardware_concurrency()))
        helpers.push_back(std::async(std::launch::async, drain));
    drain();
    for (std::future<void>& helper : helpers)
        helper.get();
}

}  // namespace ww
