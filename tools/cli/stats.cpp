#include "tools/analysis/survey.h"
#include "tools/analysis/totals.h"
#include "tools/cli/arguments.h"
#include "tools/cli/commands.h"
#include "tools/cli/output.h"
#include "tools/project/target.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace ww::cli {
namespace {

constexpr std::array<std::pair<std::string_view, int Totals::*>, 10> kStatsColumns{{
    {"kills", &Totals::kills},
    {"treasures", &Totals::treasures},
    {"secrets", &Totals::secrets},
    {"doors", &Totals::doors},
    {"statics", &Totals::statics},
    {"actors", &Totals::actors},
    {"hitPoints", &Totals::hitPoints},
    {"ammo", &Totals::ammo},
    {"health", &Totals::health},
    {"score", &Totals::score},
}};

class StatsCommand final : public Command {
public:
    [[nodiscard]] std::string name() const override { return "stats"; }
    [[nodiscard]] std::string summary() const override {
        return "Count each map's enemies, treasure, doors and supplies";
    }
    [[nodiscard]] std::vector<Argument> arguments() override {
        return m_set.with({mapArgument(m_map, false), skillArgument(m_skill), jsonArgument(m_json)});
    }

    [[nodiscard]] Result<ExitStatus> run() override {
        WW_TRY(const Project project, m_set.open());
        WW_TRY(const std::vector<int> chosen, findSlots(project, m_map));
        Json maps = Json::array();
        std::string table = fmt::format("{:<9}", "map");
        for (const auto& column : kStatsColumns)
            table += fmt::format("{:>10}", column.first);
        table += "  name\n";

        const Definitions played = playedDefinitions(project);
        for (const int slot : chosen) {
            const Map& map = *project.set().findMap(slot);
            const Totals totals = countTotals(played, levelAtStart(played, map, m_skill, slot));
            Json entry{{"slot", slot}, {"name", map.name}};
            table += fmt::format("{:<9}", project.definitions().slotName(slot));
            for (const auto& [heading, field] : kStatsColumns) {
                entry[std::string(heading)] = totals.*field;
                table += fmt::format("{:>10}", totals.*field);
            }
            table += fmt::format("  {}\n", printable(map.name));
            entry["enemies"] = Json::object();
            for (const auto& [kind, count] : totals.enemies)
                entry["enemies"][played.of(kind).id] = count;
            maps.push_back(std::move(entry));
        }
        if (m_json)
            printJson({{"skill", m_skill}, {"maps", maps}});
        else
            fmt::print("{}", table);
        return ExitStatus::Done;
    }

private:
    SetArguments m_set;
    std::string m_map;
    int m_skill = kHardestSkill;
    bool m_json = false;
};

}  // namespace

std::unique_ptr<Command> makeStatsCommand() {
    return std::make_unique<StatsCommand>();
}

}  // namespace ww::cli
