#include "tools/solve/solve.h"
#include "engine/replay/trace.h"
#include "tools/cli/arguments.h"
#include "tools/cli/commands.h"
#include "tools/cli/fault_warnings.h"
#include "tools/cli/output.h"
#include "tools/project/target.h"

#include <fmt/format.h>

namespace ww::cli {
namespace {

class SolveCommand final : public Command {
public:
    std::string name() const override { return "solve"; }
    std::string summary() const override { return "Find a way to a map's exit, and prove it by playing it"; }

    std::vector<Argument> arguments() override {
        return m_set.with({mapArgument(m_map), skillArgument(m_skill),
                           outputArgument(m_output, "Write the run as an inputs file, for replay", false)});
    }

    Result<ExitStatus> run() override {
        WW_TRY(const Project project, m_set.open());
        WW_CHECK(requireWolfenstein(project));
        WW_TRY(const int slot, findSlot(project, m_map));
        const Map& map = *project.set().findMap(slot);
        WW_TRY(const Target target, findTarget(project));
        const Proof proof = proveFinishable(
            playedBy(target, project.definitions()), map,
            {.slot = slot, .skill = m_skill, .artWatch = ArtWatch(project.definitions(), project.set())});
        const std::string level = fmt::format("{} on skill {}", project.definitions().slotName(slot), m_skill);
        if (proof.verdict != Verdict::Yes) {
            fmt::print("{} {}. {}\n", level, proof.verdict == Verdict::No ? "cannot be finished" : "is undecided",
                       proof.reason);
            return ExitStatus::No;
        }

        for (const auto& [frame, fault] : proof.longPushes.faults)
            printFault(frame, fault);
        if (!m_output.empty())
            WW_CHECK(project.gate().write(pathFromUtf8(m_output), asBytes(formatInputs(proof.longPushes.recording))));
        fmt::print("{} can be finished.\n", level);
        for (const auto& [tiles, run] : {std::pair{"two", &proof.shortPushes}, {"three", &proof.longPushes}}) {
            if (target.traits.longTravel || run == &proof.shortPushes)
                fmt::print("With {}-tile pushwalls: {} after {} seconds.\n", tiles, endingOf(run->outcome),
                           run->tics / kTicsPerSecond);
        }
        return ExitStatus::Done;
    }

private:
    SetArguments m_set;
    std::string m_map;
    int m_skill = kHardestSkill;
    std::string m_output;
};

}  // namespace

std::unique_ptr<Command> makeSolveCommand() {
    return std::make_unique<SolveCommand>();
}

}  // namespace ww::cli
