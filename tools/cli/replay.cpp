#include "engine/replay/trace.h"
#include "tools/cli/arguments.h"
#include "tools/cli/commands.h"
#include "tools/cli/fault_warnings.h"
#include "tools/cli/replay_output.h"

#include <fmt/format.h>

namespace ww::cli {
namespace {

class ReplayCommand final : public Command {
public:
    ReplayCommand() {
        m_outputs.push_back(makeTraceOutput());
        m_outputs.push_back(makeViewOutput());
        m_outputs.push_back(makeAudioOutput());
    }

    std::string name() const override { return "replay"; }
    std::string summary() const override { return "Run recorded inputs or a demo in the engine, with no window"; }

    std::vector<Argument> arguments() override {
        std::vector<Argument> all{
            {"--inputs", &m_inputs, "An inputs file to play"},
            {"--demo", &m_demo, "One of the set's own demos to play, from 0"},
            {"--quirks",
             &m_quirks,
             "Play by these rules, instead of those that were recorded",
             false,
             {"original", "modern"}},
        };
        for (const auto& output : m_outputs)
            std::ranges::move(output->arguments(), std::back_inserter(all));
        return m_set.with(std::move(all));
    }

    Result<ExitStatus> run() override {
        if (m_inputs.empty() != m_demo.has_value())
            return fail("give either --inputs FILE or --demo N");
        WW_TRY(const Project project, m_set.open());
        WW_TRY(const Recording recording, loadRecording(project));
        WW_TRY(const int slot, findSlot(project, std::to_string(recording.options.slot)));
        const Map& map = *project.set().findMap(slot);
        std::vector<ReplayOutput*> wanted;
        for (const auto& output : m_outputs) {
            WW_TRY(const bool isWanted, output->begin(project, map, recording));
            if (isWanted)
                wanted.push_back(output.get());
        }

        int frame = -1;
        const GameState last =
            playWithWarnings(project, map, recording, [&](const GameState& state, const Events& events) {
                ++frame;
                for (ReplayOutput* output : wanted)
                    output->addFrame(frame, state, events);
            });
        fmt::print("{}: {} frames, {} tics\n", endingOf(last.outcome), frame, last.tics);
        WriteGate gate = project.gate();
        if (!m_inputs.empty())
            gate.addInput(pathFromUtf8(m_inputs));
        for (ReplayOutput* output : wanted)
            WW_CHECK(output->finish(last, gate));
        return ExitStatus::Done;
    }

private:
    [[nodiscard]] Result<Recording> loadRecording(const Project& project) const {
        WW_TRY(Recording recording, m_demo ? loadDemo(project) : loadInputs());
        if (!m_quirks.empty())
            recording.options.quirks = m_quirks == "modern" ? Quirks::modern() : Quirks::original();
        return recording;
    }

    [[nodiscard]] Result<Recording> loadInputs() const {
        WW_TRY(const Bytes text, readFile(pathFromUtf8(m_inputs)));
        return parseInputs(asText(text), m_inputs);
    }

    [[nodiscard]] Result<Recording> loadDemo(const Project& project) const {
        const auto& graphics = project.set().graphics;
        if (const auto demo = graphics ? graphics->demo(*m_demo) : std::nullopt)
            return recordingOf(*demo);
        return fail(toUtf8(m_set.path()), fmt::format("there is no demo {}: the set has {}, counted from 0", *m_demo,
                                                      graphics ? graphics->demoCount() : 0));
    }

    SetArguments m_set;
    std::string m_inputs;
    std::optional<int> m_demo;
    std::string m_quirks;
    std::vector<std::unique_ptr<ReplayOutput>> m_outputs;
};

}  // namespace

std::unique_ptr<Command> makeReplayCommand() {
    return std::make_unique<ReplayCommand>();
}

}  // namespace ww::cli
