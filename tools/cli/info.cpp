#include "formats/gameset/describe.h"
#include "tools/cli/arguments.h"
#include "tools/cli/commands.h"
#include "tools/cli/output.h"
#include "tools/ecwolf/mod.h"
#include "tools/ecwolf/stock_names.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace ww::cli {
namespace {

std::vector<Error> unplayedIn(const Project& project) {
    return project.ecWolfMod() ? project.ecWolfMod()->unplayed() : std::vector<Error>();
}

std::vector<std::string> describedEach(const std::vector<Error>& errors) {
    std::vector<std::string> lines(errors.size());
    std::ranges::transform(errors, lines.begin(), &Error::describe);
    return lines;
}

Json infoAsJson(const Project& project) {
    const GameSet& set = project.set();
    Json json{{"release", set.release.name},
              {"edition", kEditionNames[static_cast<std::size_t>(project.definitions().edition())]},
              {"files", project.location()->fileNames},
              {"base", project.baseLocation() ? Json(toUtf8(project.baseLocation()->path())) : Json()},
              {"maps", Json::array()},
              {"pictures", set.graphics ? set.graphics->pictureCount() : 0},
              {"walls", set.swap ? set.swap->wallCount() : 0},
              {"sprites", set.swap ? set.swap->spriteCount() : 0},
              {"sounds", set.swap ? set.swap->soundCount() : 0},
              {"effects", set.audio ? set.audio->effectCount : 0},
              {"tracks", set.audio ? set.audio->musicCount() : 0},
              {"notes", odditiesOf(set)},
              {"inferred", project.inferences()},
              {"damage", Json::array()},
              {"mistakes", describedEach(set.report.mistakes)},
              {"unplayed", describedEach(unplayedIn(project))}};
    for (const int slot : set.usedSlots()) {
        const Map& map = *set.findMap(slot);
        json["maps"].push_back(
            {{"slot", slot},
             {"lump", project.ecWolfMod() ? project.definitions().slotName(slot) : stockLevelName(slot)},
             {"format", project.isUwmf(slot) ? "uwmf" : "binary"},
             {"name", map.name},
             {"width", map.width()},
             {"height", map.height()},
             {"planes", map.planeCount()}});
    }
    for (const Error& damage : set.report.damage)
        json["damage"].push_back(damage.describe());
    return json;
}

void printInfo(const Project& project) {
    const GameSet& set = project.set();
    fmt::print("{}: {}\n", printable(project.name()), set.release.name);
    fmt::print("Files: {}\n", printable(fmt::format("{}", fmt::join(project.location()->fileNames, " "))));
    if (project.base())
        fmt::print("Base: {} ({})\n", printable(toUtf8(project.baseLocation()->path())), project.base()->release.name);
    for (const std::string& line : summaryOf(set))
        fmt::print("{}\n", line);
    if (set.maps)
        fmt::print("\nSlot  Level     Size     Planes  Name\n");
    for (const int slot : set.usedSlots()) {
        const Map& map = *set.findMap(slot);
        fmt::print("{:4}  {:8}  {:7}  {:6}  {}\n", slot, project.definitions().slotName(slot),
                   fmt::format("{}x{}", map.width(), map.height()), map.planeCount(), printable(map.name));
    }
    const auto notes = odditiesOf(set);
    if (!notes.empty() || !project.inferences().empty())
        fmt::print("\n");
    for (const std::string& note : notes)
        fmt::print("Note: {}\n", printable(note));
    for (const std::string& inference : project.inferences())
        fmt::print("Inferred: {}\n", printable(inference));
    for (const std::string& mistake : describedEach(set.report.mistakes))
        fmt::print("Mistake: {}\n", printable(mistake));
    for (const std::string& unplayed : describedEach(unplayedIn(project)))
        fmt::print("Not played: {}\n", printable(unplayed));
    if (project.ecWolfMod())
        fmt::print("Note: Wolfwright plays this mod close to the way ECWolf does, but not exactly.\n");
}

class InfoCommand final : public Command {
public:
    [[nodiscard]] std::string name() const override { return "info"; }
    [[nodiscard]] std::string summary() const override { return "Show a set's release, contents and oddities"; }
    [[nodiscard]] std::vector<Argument> arguments() override { return m_set.with({jsonArgument(m_json)}); }

    [[nodiscard]] Result<ExitStatus> run() override {
        const OpenOptions asked = m_set.options();
        WW_TRY(const Project project, Project::open(m_set.path(), {.base = asked.base, .salvage = true}));
        if (m_json)
            printJson(infoAsJson(project));
        else
            printInfo(project);
        for (const Error& damage : project.set().report.damage)
            printMessage(fmt::format("{}: {}", asked.salvage ? "warning" : "error", damage.describe()));
        if (!project.isDamaged() || asked.salvage)
            return ExitStatus::Done;
        printMessage("The set is damaged. To keep what can be read: wolfwright-cli copy --salvage SET OUT");
        return ExitStatus::BadInput;
    }

private:
    SetArguments m_set;
    bool m_json = false;
};

}  // namespace

std::unique_ptr<Command> makeInfoCommand() {
    return std::make_unique<InfoCommand>();
}

}  // namespace ww::cli
