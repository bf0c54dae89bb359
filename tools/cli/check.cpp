#include "formats/base/text.h"
#include "tools/check/checker.h"
#include "tools/cli/arguments.h"
#include "tools/cli/commands.h"
#include "tools/cli/output.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace ww::cli {
namespace {

struct CheckedMap {
    std::optional<int> slot;  ///< Empty for the set as a whole.
    std::vector<AppliedFix> fixes;
    MapReport report;
};

Json placedJson(std::optional<int> slot, std::string_view rule, std::optional<TilePos> where) {
    return {{"map", slot ? Json(*slot) : Json()},
            {"rule", rule},
            {"x", where ? Json(where->x) : Json()},
            {"y", where ? Json(where->y) : Json()}};
}

Json checkedJson(const std::vector<CheckedMap>& maps, const Target& target) {
    Json json{
        {"findings", Json::array()}, {"fixes", Json::array()}, {"reachable", Json::array()}, {"target", target.id}};
    for (const CheckedMap& map : maps) {
        for (const Finding& finding : map.report.findings) {
            if (finding.silenced)
                continue;
            Json& entry = json["findings"].emplace_back(placedJson(map.slot, finding.rule, finding.where));
            entry["severity"] = nameOf(finding.severity);
            entry["message"] = finding.message;
            for (const TilePos cell : finding.cells)
                entry["cells"].push_back({cell.x, cell.y});
        }
        for (const AppliedFix& fix : map.fixes)
            json["fixes"].emplace_back(placedJson(map.slot, fix.rule, fix.where))["fix"] = fix.label;
        for (int skill = 0; map.slot && skill <= kHardestSkill; ++skill) {
            const Completion& completion = map.report.skills[skill].completion;
            json["reachable"].push_back({{"map", *map.slot},
                                         {"skill", skill},
                                         {"exit", nameOf(completion.exit)},
                                         {"kills", nameOf(completion.kills)},
                                         {"treasure", nameOf(completion.treasure)},
                                         {"secrets", nameOf(completion.secrets)}});
        }
    }
    return json;
}

void printChecked(const CheckedMap& map, const Definitions& definitions) {
    const auto place = [&](std::optional<TilePos> where) {
        return (map.slot ? definitions.slotName(*map.slot) : "Whole set") +
               (where ? fmt::format(" {},{}", where->x, where->y) : "");
    };
    for (const AppliedFix& fix : map.fixes)
        fmt::print("{}: fixed: {} [{}]\n", place(fix.where), fix.label, fix.rule);
    for (const Finding& finding : map.report.findings) {
        if (!finding.silenced)
            fmt::print("{}: {}: {} [{}]\n", place(finding.where), nameOf(finding.severity), printable(finding.message),
                       finding.rule);
    }
    if (map.slot && map.report.skills[kHardestSkill].completion.exit == Verdict::Undecided)
        printMessage(place({}) + ": whether the exit can be reached is undecided");
}

class CheckCommand final : public Command {
public:
    [[nodiscard]] std::string name() const override { return "check"; }
    [[nodiscard]] std::string summary() const override { return "Find what would crash the game or play wrongly"; }
    [[nodiscard]] std::vector<Argument> arguments() override {
        return m_set.with({mapArgument(m_map, false),
                           {"--fix", &m_fix, "Apply the safe fixes, list them and save"},
                           {"--target",
                            &m_target,
                            "The engine to check for, instead of the mod's choice",
                            false,
                            {"dos", "wolf4sdl", "ecwolf", "mod"}},
                           jsonArgument(m_json)});
    }

    [[nodiscard]] Result<ExitStatus> run() override {
        WW_TRY(Project project, m_set.open());
        WW_CHECK(requireWolfenstein(project));
        WW_TRY(const std::vector<int> chosen, findSlots(project, m_map));
        auto target = findTarget(project, m_target);
        if (!target)
            return fail(std::string(kSettingsFileName), target.error().cause);
        const Checker checker(project, *target);

        std::vector<CheckedMap> maps(chosen.size());
        forEachOnAllCores(maps.size(), [&](std::size_t index) {
            CheckedMap& checked = maps[index];
            checked.slot = chosen[index];
            Map& map = *project.set().findMap(chosen[index]);
            if (m_fix)
                checked.fixes = checker.fix(map, chosen[index]);
            checked.report = checker.check(map, chosen[index]);
        });
        if (std::ranges::any_of(maps, [](const CheckedMap& map) { return !map.fixes.empty(); }))
            WW_CHECK(project.save());
        if (m_map.empty())
            maps.push_back({.report = {.findings = checker.assetFindings()}});

        if (m_json)
            printJson(checkedJson(maps, *target));
        std::map<Severity, int> counts;
        int silenced = 0;
        for (const CheckedMap& map : maps) {
            if (!m_json)
                printChecked(map, project.definitions());
            for (const Finding& finding : map.report.findings)
                ++(finding.silenced ? silenced : counts[finding.severity]);
        }
        if (!m_json) {
            std::fflush(stdout);
            printMessage(fmt::format(
                "{}: {}, {}, {}{}.", counted(chosen.size(), "map"), counted(counts[Severity::Error], "error"),
                counted(counts[Severity::Warning], "warning"), counted(counts[Severity::Note], "note"),
                silenced > 0 ? fmt::format("; {} silenced", silenced) : ""));
        }
        return counts[Severity::Error] > 0 ? ExitStatus::No : ExitStatus::Done;
    }

private:
    SetArguments m_set;
    std::string m_map;
    std::string m_target;
    bool m_fix = false;
    bool m_json = false;
};

}  // namespace

std::unique_ptr<Command> makeCheckCommand() {
    return std::make_unique<CheckCommand>();
}

}  // namespace ww::cli
