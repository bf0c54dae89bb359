#include "tools/solve/solve.h"
#include "engine/replay/trace.h"
#include "engine/session/recording_files.h"
#include "tools/assets/attract_demo.h"
#include "tools/cli/arguments.h"
#include "tools/cli/commands.h"
#include "tools/cli/fault_warnings.h"
#include "tools/cli/output.h"
#include "tools/playtest/summary.h"
#include "tools/project/target.h"
#include "tools/solve/mortal.h"

#include <fmt/format.h>

namespace ww::cli {
namespace {

class SolveCommand final : public Command {
public:
    std::string name() const override { return "solve"; }
    std::string summary() const override { return "Find a way to a map's exit, and prove it by playing it"; }

    std::vector<Argument> arguments() override {
        return m_set.with(
            {mapArgument(m_map),
             skillArgument(m_skill),
             {"--mortal", &m_mortal, "Win with no cheat, from a new game's equipment"},
             outputArgument(m_output, "Write the run as an inputs file or, with --mortal, as a demo, *.dmo", false),
             {"--attract-demo", &m_demo, "With --mortal, save the run in the set as this demo, counted from 0"}});
    }

    Result<ExitStatus> run() override {
        if (!m_mortal && (m_demo || isDemoFile(pathFromUtf8(m_output))))
            return fail("a demo cannot hold a run with cheats, so it needs --mortal");
        WW_TRY(Project project, m_set.open());
        WW_CHECK(requireWolfenstein(project));
        WW_TRY(const int slot, findSlot(project, m_map));
        WW_TRY(const Target target, findTarget(project));
        const Definitions definitions = playedBy(target, project.definitions());
        const SolveOptions options{
            .slot = slot, .skill = m_skill, .artWatch = ArtWatch(project.definitions(), project.set())};
        const std::string level = fmt::format("{} on skill {}", definitions.slotName(slot), m_skill);
        return m_mortal ? proveMortal(project, definitions, options, level)
                        : prove(project, definitions, options, level);
    }

private:
    static ExitStatus refuse(const std::string& level, Verdict verdict, const std::string& reason) {
        fmt::print("{} {}. {}\n", level, verdict == Verdict::No ? "cannot be finished" : "is undecided", reason);
        return ExitStatus::No;
    }

    Result<ExitStatus> proveMortal(Project& project, const Definitions& definitions, const SolveOptions& options,
                                   const std::string& level) const {
        const bool makesDemo = m_demo || isDemoFile(pathFromUtf8(m_output));
        if (makesDemo)
            WW_CHECK(demoOf({mortalStart(definitions, options.slot, options.skill)}));
        if (m_demo)
            WW_CHECK(requireAttractDemo(project, *m_demo));
        const MortalProof proof = proveSurvivable(definitions, *project.set().findMap(options.slot), options);
        if (proof.verdict != Verdict::Yes)
            return refuse(level, proof.verdict, proof.reason);

        for (const auto& [frame, fault] : proof.run.faults)
            printFault(frame, fault);
        if (makesDemo && !proof.demoWarning.empty())
            printMessage("warning: " + proof.demoWarning);
        if (!m_output.empty())
            WW_CHECK(writeRecording(project.gate(), pathFromUtf8(m_output), proof.run.recording));
        if (m_demo) {
            WW_TRY(const Demo demo, demoOf(proof.run.recording));
            WW_CHECK(replaceAttractDemo(project, *m_demo, demo));
            WW_CHECK(project.save());
        }
        fmt::print("{} can be finished with no cheat.\nFrom a new game: {} after {} seconds, with {}% health.\n", level,
                   endingOf(proof.run.outcome), proof.run.tics / kTicsPerSecond, proof.left.health);
        fmt::print("Suggested par time: {}\n", minutesAndSeconds(suggestedParSeconds(proof.run.tics)));
        return ExitStatus::Done;
    }

    Result<ExitStatus> prove(const Project& project, const Definitions& definitions, const SolveOptions& options,
                             const std::string& level) const {
        const Proof proof = proveFinishable(definitions, *project.set().findMap(options.slot), options);
        if (proof.verdict != Verdict::Yes)
            return refuse(level, proof.verdict, proof.reason);

        for (const auto& [frame, fault] : proof.longPushes.faults)
            printFault(frame, fault);
        if (!m_output.empty())
            WW_CHECK(project.gate().write(pathFromUtf8(m_output), asBytes(formatInputs(proof.longPushes.recording))));
        fmt::print("{} can be finished.\n", level);
        for (const auto& [tiles, run] : {std::pair{"two", &proof.shortPushes}, {"three", &proof.longPushes}}) {
            if (definitions.engine.longTravel || run == &proof.shortPushes)
                fmt::print("With {}-tile pushwalls: {} after {} seconds.\n", tiles, endingOf(run->outcome),
                           run->tics / kTicsPerSecond);
        }
        return ExitStatus::Done;
    }

    SetArguments m_set;
    std::string m_map;
    int m_skill = kHardestSkill;
    std::string m_output;
    std::optional<int> m_demo;
    bool m_mortal = false;
};

}  // namespace

std::unique_ptr<Command> makeSolveCommand() {
    return std::make_unique<SolveCommand>();
}

}  // namespace ww::cli
