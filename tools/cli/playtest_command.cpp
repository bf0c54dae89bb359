#include "formats/storage/file_operations.h"
#include "tools/cli/arguments.h"
#include "tools/cli/commands.h"
#include "tools/cli/output.h"
#include "tools/cli/playtest_arguments.h"
#include "tools/playtest/summary.h"
#include "tools/project/target.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace ww::cli {
namespace {

std::string runFileName(int slot, std::size_t run) {
    return fmt::format("map{:02}-run{:04}.txt", slot, run + 1);
}

std::string_view nameOfEnding(const PlaytestRun& run) {
    return kEndingNames[static_cast<std::size_t>(run.ending)];
}

/// The commonest first.
std::vector<std::pair<TilePos, int>> placesOf(const PlaytestReport& report, Ending ending) {
    std::map<TilePos, int> counts;
    for (const PlaytestRun& run : report.runs) {
        if (run.ending == ending)
            ++counts[run.lastTile];
    }
    std::vector<std::pair<TilePos, int>> places(counts.begin(), counts.end());
    std::ranges::stable_sort(places, std::greater(), &std::pair<TilePos, int>::second);
    return places;
}

Json jsonOfPlaytest(const Definitions& definitions, const PlaytestReport& report, bool namesFiles) {
    const PlaytestSummary summary = summarize(report);
    Json json{{"map", report.slot},   {"runs", summary.runs},   {"won", summary.won},
              {"died", summary.died}, {"stuck", summary.stuck}, {"medianSeconds", summary.medianSeconds}};
    for (const auto& [field, ending] : {std::pair{"deaths", Ending::Died}, {"stuckAt", Ending::Stuck}}) {
        json[field] = Json::array();
        for (const auto& [tile, count] : placesOf(report, ending))
            json[field].push_back({{"x", tile.x}, {"y", tile.y}, {"count", count}});
    }
    json["ranDry"] = summary.ranDry;
    json["meanDamage"] = summary.meanDamage;
    json["killPercent"] = summary.meanPercent.kills;
    json["secretPercent"] = summary.meanPercent.secrets;
    json["treasurePercent"] = summary.meanPercent.treasures;
    json["enemies"] = json["untaken"] = json["results"] = Json::array();
    for (const Culprit& culprit : report.culprits) {
        json["enemies"].push_back({{"x", culprit.origin.x},
                                   {"y", culprit.origin.y},
                                   {"actor", definitions.of(culprit.kind).id},
                                   {"kills", culprit.kills},
                                   {"damage", culprit.damage}});
    }
    for (const PickupUse& pickup : untakenPickups(report))
        json["untaken"].push_back(
            {{"x", pickup.tile.x}, {"y", pickup.tile.y}, {"code", pickup.code}, {"seen", pickup.seen}});
    for (std::size_t index = 0; index < report.runs.size(); ++index) {
        const PlaytestRun& run = report.runs[index];
        Json result{{"ending", nameOfEnding(run)}, {"seconds", run.tics / kTicsPerSecond}};
        if (namesFiles)
            result["file"] = runFileName(report.slot, index);
        json["results"].push_back(std::move(result));
    }
    return json;
}

void printPlaytestRow(const Definitions& definitions, const PlaytestReport& report, bool isFirst) {
    constexpr auto kRow = "{:<9}{:>6}{:>6}{:>6}{:>7}{:>8}{:>8}{:>9}{:>7}{:>10}\n";
    if (isFirst)
        fmt::print(kRow, "Map", "Runs", "Won", "Died", "Stuck", "Time", "Damage", "Ran dry", "Kills", "Treasure");
    const PlaytestSummary summary = summarize(report);
    fmt::print(kRow, definitions.slotName(report.slot), summary.runs, summary.won, summary.died, summary.stuck,
               minutesAndSeconds(summary.medianSeconds), summary.meanDamage, summary.ranDry,
               fmt::format("{}%", summary.meanPercent.kills), fmt::format("{}%", summary.meanPercent.treasures));
    std::fflush(stdout);
}

void printPlaytestDetails(const Definitions& definitions, const PlaytestReport& report) {
    static constexpr std::size_t kMostListed = 5;
    const auto list = [](std::string_view title, const auto& entries, const auto& describe) {
        if (!entries.empty())
            fmt::print("\n{}\n", title);
        for (std::size_t index = 0; index < std::min(kMostListed, entries.size()); ++index)
            fmt::print("  {}\n", printable(describe(entries[index])));
        if (entries.size() > kMostListed)
            fmt::print("  and {} more\n", entries.size() - kMostListed);
    };
    const auto place = [](const auto& entry) {
        return fmt::format("{} at {},{}", entry.second, entry.first.x, entry.first.y);
    };
    list("Deaths", placesOf(report, Ending::Died), place);
    list("Stuck", placesOf(report, Ending::Stuck), place);
    list("Deadliest enemies", report.culprits, [&](const Culprit& culprit) {
        return fmt::format("{} at {},{}: killed {}, and did {:.1f} damage a run", definitions.of(culprit.kind).name,
                           culprit.origin.x, culprit.origin.y, culprit.kills,
                           static_cast<double>(culprit.damage) / static_cast<double>(report.runs.size()));
    });
    list("Pickups that nobody took", untakenPickups(report), [&](const PickupUse& pickup) {
        return fmt::format("{} at {},{}: seen by {}", definitions.object(pickup.code).name, pickup.tile.x,
                           pickup.tile.y, pickup.seen);
    });
}

class PlaytestCommand final : public Command {
public:
    [[nodiscard]] std::string name() const override { return "playtest"; }
    [[nodiscard]] std::string summary() const override {
        return "Have simulated players play maps many times, and report how they fare";
    }

    [[nodiscard]] std::vector<Argument> arguments() override {
        return m_set.with(m_playtest.after(
            {mapArgument(m_map, false),
             skillArgument(m_skill),
             {"--episode", &m_episode, "Play on from the map to the end of its episode, carrying equipment"},
             outputArgument(m_output, "A folder in which to write each run as an inputs file", false),
             jsonArgument(m_json)}));
    }

    [[nodiscard]] Result<ExitStatus> run() override {
        WW_TRY(const Project project, m_set.open());
        WW_CHECK(requireWolfenstein(project));
        const Definitions definitions = playedDefinitions(project);
        WW_TRY(const std::vector<int> chosen, findPlayableSlots(project, definitions));
        WW_TRY(PlaytestOptions options, m_playtest.options(definitions, chosen.front(), m_skill));
        options.keepsRecordings = !m_output.empty();
        if (options.keepsRecordings)
            WW_CHECK(FileOperations().makeFolder(pathFromUtf8(m_output)));

        const MapFinder findMap = [&](int slot) { return project.set().findMap(slot); };
        const std::vector<int> order = m_episode ? episodeFrom(definitions, findMap, chosen.front()) : chosen;
        Json maps = Json::array();
        PlaytestReport report;
        for (const int slot : order) {
            options.slot = slot;
            const bool carriesOn = m_episode && slot != order.front();
            report = playtestLevel(definitions, *findMap(slot), options, carriesOn ? &report : nullptr);
            WW_CHECK(writeRuns(project.gate(), report));
            if (m_json)
                maps.push_back(jsonOfPlaytest(definitions, report, options.keepsRecordings));
            else
                printPlaytestRow(definitions, report, slot == order.front());
        }
        if (m_json)
            printJson({{"maps", std::move(maps)}});
        else if (order.size() == 1)
            printPlaytestDetails(definitions, report);
        return ExitStatus::Done;
    }

private:
    /// Many mods fill their spare slots with empty maps.
    [[nodiscard]] Result<std::vector<int>> findPlayableSlots(const Project& project,
                                                             const Definitions& definitions) const {
        WW_TRY(const std::vector<int> named, findSlots(project, m_map));
        std::vector<int> playable;
        for (const int slot : named) {
            const auto hasStart = requireStart(definitions, *project.set().findMap(slot), slot);
            if (hasStart)
                playable.push_back(slot);
            else if (named.size() > 1)
                printMessage("warning: " + hasStart.error().describe());
            else
                return fail(project.name(), hasStart.error().cause);
        }
        if (playable.empty())
            return fail(project.name(), "has no map with a player start");
        return playable;
    }

    [[nodiscard]] Result<> writeRuns(const WriteGate& gate, const PlaytestReport& report) const {
        for (std::size_t index = 0; !m_output.empty() && index < report.runs.size(); ++index) {
            const PlaytestRun& run = report.runs[index];
            const std::string text =
                fmt::format("{}# The player {}{} at {},{} after {}.\n", formatInputs(run.recording),
                            run.ending == Ending::Stuck ? "got " : "", nameOfEnding(run), run.lastTile.x,
                            run.lastTile.y, minutesAndSeconds(run.tics / kTicsPerSecond));
            WW_CHECK(gate.write(pathFromUtf8(m_output) / runFileName(report.slot, index), asBytes(text)));
        }
        return {};
    }

    SetArguments m_set;
    PlaytestArguments m_playtest;
    std::string m_map;
    std::string m_output;
    int m_skill = kHardestSkill;
    bool m_episode = false;
    bool m_json = false;
};

}  // namespace

std::unique_ptr<Command> makePlaytestCommand() {
    return std::make_unique<PlaytestCommand>();
}

}  // namespace ww::cli
