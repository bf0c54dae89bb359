#include "formats/base/text.h"
#include "formats/exchange/level.h"
#include "tools/cli/arguments.h"
#include "tools/cli/commands.h"
#include "tools/cli/output.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace ww::cli {
namespace {

void printConflicts(const MergeReport& report) {
    for (const CellConflict& cell : report.cells) {
        fmt::print("conflict: map {}, {} at {},{}: base {}, ours {}, theirs {}\n", cell.slot, layerName(cell.plane),
                   cell.tile.x, cell.tile.y, cell.base, cell.ours, cell.theirs);
    }
    for (const WholeConflict& whole : report.wholes) {
        fmt::print("conflict: {}{}: changed on both sides\n", whole.what == "name" ? "the name of map" : whole.what,
                   whole.number ? fmt::format(" {}", *whole.number) : "");
    }
}

Json conflictsAsJson(const MergeReport& report) {
    Json conflicts = Json::array();
    for (const CellConflict& cell : report.cells) {
        conflicts.push_back({{"kind", "cell"},
                             {"map", cell.slot},
                             {"plane", cell.plane},
                             {"x", cell.tile.x},
                             {"y", cell.tile.y},
                             {"base", cell.base},
                             {"ours", cell.ours},
                             {"theirs", cell.theirs}});
    }
    for (const WholeConflict& whole : report.wholes) {
        conflicts.push_back({{"kind", whole.what},
                             {whole.what == "map" || whole.what == "name" ? "map" : "number",
                              whole.number ? Json(*whole.number) : Json()}});
    }
    return {{"conflicts", std::move(conflicts)}};
}

class MergeCommand final : public Command {
public:
    [[nodiscard]] std::string name() const override { return "merge"; }
    [[nodiscard]] std::string summary() const override { return "Join two people's edits of one set"; }
    [[nodiscard]] std::vector<Argument> arguments() override {
        return {{"BASE", &m_ancestor, "The set that both started from", true},
                {"OURS", &m_ours, "One edited set, whose kind of files the result gets", true},
                {"THEIRS", &m_theirs, "The other", true},
                outputArgument(m_folder, "The folder for the result. Any set there is backed up first"),
                {"--prefer", &m_preferred, "Settle conflicts this way, and exit with 0", false, {"ours", "theirs"}},
                {"--base", &m_baseGame, "The base game, for the files that the sets lack"},
                jsonArgument(m_json)};
    }

    [[nodiscard]] Result<ExitStatus> run() override {
        const OpenOptions options{.base = m_baseGame.empty() ? std::nullopt : std::optional(pathFromUtf8(m_baseGame))};
        WW_TRY(const Project ancestor, Project::open(pathFromUtf8(m_ancestor), options));
        WW_TRY(Project ours, Project::open(pathFromUtf8(m_ours), options));
        WW_TRY(const Project theirs, Project::open(pathFromUtf8(m_theirs), options));
        const MergeSide winner = m_preferred == "theirs" ? MergeSide::Theirs : MergeSide::Ours;
        WW_TRY(const MergeReport report, ours.merge(ancestor, theirs, {winner}));
        SaveOptions saving{.overwrite = true};
        for (const Project* input : {&ancestor, &theirs}) {
            if (input->location()->isSameSet(*ours.location()))
                continue;
            saving.gate.addInput(*input->location());
            for (const Project* base = input->baseProject(); base != nullptr; base = base->baseProject())
                saving.gate.addBaseGame(*base->location());
        }
        WW_CHECK(ours.saveAs(pathFromUtf8(m_folder), saving));

        if (m_json)
            printJson(conflictsAsJson(report));
        else
            printConflicts(report);
        for (const auto& [slot, tile] : report.overlaps)
            printMessage(fmt::format("warning: map {} at {},{}: one side changed the wall and the other the object",
                                     slot, tile.x, tile.y));
        if (report.conflictCount() == 0)
            return ExitStatus::Done;
        printMessage(fmt::format("{}, where the result has {}.", counted(report.conflictCount(), "conflict"),
                                 winner == MergeSide::Ours ? "ours" : "theirs"));
        return m_preferred.empty() ? ExitStatus::No : ExitStatus::Done;
    }

private:
    std::string m_ancestor;
    std::string m_ours;
    std::string m_theirs;
    std::string m_folder;
    std::string m_preferred;
    std::string m_baseGame;
    bool m_json = false;
};

}  // namespace

std::unique_ptr<Command> makeMergeCommand() {
    return std::make_unique<MergeCommand>();
}

}  // namespace ww::cli
