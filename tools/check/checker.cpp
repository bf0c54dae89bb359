#include "tools/check/checker.h"

#include "formats/base/text.h"
#include "tools/check/asset_faults.h"
#include "tools/check/causes.h"
#include "tools/check/rule.h"
#include "tools/ecwolf/saving.h"
#include "tools/project/project.h"

#include <fmt/format.h>

#include <deque>

namespace ww {
namespace {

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
        if (rule.scope == RuleScope::Hardest)
            finding.skills = {0, 1, 2, kHardestSkill};
        findings.push_back(std::move(finding));
    }
    findings = joinedByCause(std::move(findings), rule);
    for (Finding& finding : findings) {
        if (finding.skills.size() <= kHardestSkill)
            finding.message += fmt::format(" Only on skill{} {}.", finding.skills.size() > 1 ? "s" : "",
                                           fmt::join(finding.skills, ", "));
    }
    return findings;
}

std::vector<Finding> findingsOfScripts(const EcWolfMod& mod) {
    std::vector<Finding> findings;
    const auto add = [&](const std::vector<Error>& errors, std::string_view rule, Severity severity) {
        for (const Error& error : errors)
            findings.push_back({.rule = rule,
                                .severity = severity,
                                .message = (error.file.empty() ? capitalized(error.cause) : error.describe()) + '.',
                                .skills = {0, 1, 2, kHardestSkill}});
    };
    add(mod.set().report.mistakes, "script-mistake", Severity::Error);
    add(mod.unplayed(), "script-unplayed", Severity::Note);
    return findings;
}

/// The function is for CheckSetting::whyUnsavable.
std::function<std::string(int, Plane, Code)> judgeOfCodes(const Project& project) {
    const EcWolfMod& mod = *project.ecWolfMod();
    std::map<const CodeLegend*, std::shared_ptr<const Codebook>> books;
    std::map<int, std::shared_ptr<const Codebook>> binaryLevels;
    for (const auto& [slot, home] : homesFor(mod, project.content())) {
        const CodeLegend& translated = mod.codesOf(home.lump);
        if (!home.isText && !books.contains(&translated))
            books[&translated] = std::make_shared<Codebook>(translated);
        binaryLevels[slot] = home.isText ? nullptr : books[&translated];
    }
    return [binaryLevels, legend = project.content().ecWolf->legend](int slot, Plane plane, Code code) -> std::string {
        const auto level = binaryLevels.find(slot);
        if (level == binaryLevels.end())
            return "";
        if (level->second)
            return storedCodeFor(*level->second, *legend, plane, code)
                       ? ""
                       : "This level is binary, and its translator has no code for this. Give it one, or convert the "
                         "level to UWMF.";
        return code == 0 || plane == Plane::Walls || findMeaning(*legend, plane, code) != nullptr
                   ? ""
                   : "This level is UWMF, and none of the mod's scripts says what this code is.";
    };
}

}  // namespace

int MapReport::count(Severity severity) const {
    return static_cast<int>(std::ranges::count_if(
        findings, [&](const Finding& finding) { return finding.severity == severity && !finding.silenced; }));
}

Checker::Checker(const Project& project, Target target)
    : m_setting{std::make_shared<Definitions>(playedBy(target, project.definitions())), target,
                ArtStock(project.definitions(),
                         project.ecWolfMod() && project.base() == nullptr ? GameSet() : project.set(),
                         !target.traits.ownExecutable && !target.traits.runsScripts),
                project.set().usedSlots(), std::nullopt},
      m_settings(project.settings()),
      m_release(project.set().release),
      m_hasOwnCodes(target.traits.ownExecutable || hasOwnCodes(project)),
      m_assetFindings(project.ecWolfMod()                                  ? findingsOfScripts(*project.ecWolfMod())
                      : m_release.isOtherGame || target.traits.runsScripts ? std::vector<Finding>()
                                                                           : findAssetFaults(project.set(), target)) {
    m_setting.stockDefinitions =
        std::make_shared<Definitions>(playedBy(target, Definitions::builtIn(definitions().edition())));
    m_setting.hasOwnProgram = target.traits.ownExecutable && project.hasOwnProgram();
    if (project.ecWolfMod())
        m_setting.whyUnsavable = judgeOfCodes(project);
    if (m_release.game == Game::Spear && m_release.shareware)
        m_setting.lastSlot = kSpearDemoLastSlot;
    for (const int slot : m_setting.usedSlots)
        m_setting.waysOn[slot] = waysOnFrom(definitions(), *project.set().findMap(slot), slot);
    for (Finding& finding : m_assetFindings)
        finding.silenced = m_settings.isSilenced(std::nullopt, finding.rule, std::nullopt);
}

bool Checker::losesUnexplainedCode(const Fix& fix) const {
    return std::ranges::any_of(fix.edit.changes(), [this](const CellChange& change) {
        if (change.before == 0)
            return false;
        if (change.plane == Plane::Walls)
            return !definitions().tile(change.before).isDefined();
        // A mod's own program may give any object a use, even inside a wall.
        const ObjectDef& object = definitions().object(change.before);
        return m_hasOwnCodes || !object.isDefined() || object.category == defaultCategory(ObjectKind::Crash);
    });
}

MapReport Checker::check(const Map& map, int slot, const CheckOptions& options) const {
    std::array<bool, kHardestSkill + 2> addsObjects{};
    for (const Code code : map.plane(Plane::Objects).cells()) {
        const ObjectDef& object = definitions().object(code);
        addsObjects[std::clamp(object.leastSkill, 0, kHardestSkill)] = true;
        if (object.absentSkills != 0 || !object.companions.empty())
            addsObjects.fill(true);
    }

    MapReport report;
    std::deque<CheckContext> contexts;
    std::vector<SkillGroup> groups;
    for (int skill = kHardestSkill; skill >= 0; --skill) {
        if (groups.empty() || addsObjects[skill + 1]) {
            contexts.emplace_back(m_setting, map, slot, skill, ReachOptions{.cancelled = options.cancelled},
                                  groups.empty() ? nullptr : groups.back().context);
            groups.push_back({&contexts.back(), {}});
        }
        groups.back().skills.insert(groups.back().skills.begin(), skill);
        SkillReport& summary = report.skills[skill];
        // Hit points go by skill, even where the objects do not.
        summary.totals = contexts.back().skill == skill
                             ? contexts.back().totals
                             : countTotals(definitions(), levelAtStart(definitions(), map, skill, slot));
        if (!options.localOnly) {
            summary.access = contexts.back().sharedAccess();
            summary.completion = judgeCompletion(*summary.access, contexts.back().survey, summary.totals);
        }
    }

    if (m_release.isOtherGame) {
        report.findings.push_back(
            {.rule = "other-game",
             .message = fmt::format("This is {}, whose codes mean other things. It is not checked.", m_release.name),
             .skills = {0, 1, 2, kHardestSkill}});
        for (SkillReport& skill : report.skills)
            skill.completion = {Verdict::Undecided, Verdict::Undecided, Verdict::Undecided, Verdict::Undecided};
        return report;
    }
    for (const Severity severity : {Severity::Error, Severity::Warning, Severity::Note}) {
        for (const Rule& rule : allRules()) {
            if (rule.severity != severity || (options.localOnly && rule.cost != RuleCost::Local) ||
                (rule.isOfOriginalSetUp && !definitions().engine.originalSetUp))
                continue;
            if (options.cancelled && options.cancelled())
                return report;
            std::ranges::move(runRule(rule, groups), std::back_inserter(report.findings));
        }
    }
    for (Finding& finding : report.findings) {
        const auto isSilenced = [&](std::optional<TilePos> place) {
            return m_settings.isSilenced(slot, finding.rule, place);
        };
        finding.silenced = isSilenced(finding.where) || std::ranges::any_of(finding.cells, isSilenced);
        for (Fix& fix : finding.fixes)
            fix.safe = fix.safe && !losesUnexplainedCode(fix);
    }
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

}  // namespace ww
