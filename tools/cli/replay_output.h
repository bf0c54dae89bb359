#pragma once

#include "engine/replay/recording.h"
#include "tools/cli/command.h"
#include "tools/project/project.h"

namespace ww::cli {

/// Something that `replay` can make of a run, with the options that ask for it.
class ReplayOutput {
public:
    virtual ~ReplayOutput() = default;

    [[nodiscard]] virtual std::vector<Argument> arguments() = 0;
    /// Returns false if the options do not ask for this output. The references last until finish() has returned.
    [[nodiscard]] virtual Result<bool> begin(const Project& project, const Map& map, const Recording& recording) = 0;
    /// Frame 0 is the level as it was set up.
    virtual void addFrame(int frame, const GameState& state, const Events& events) = 0;
    /// Called after the line that says how the run ended.
    [[nodiscard]] virtual Result<> finish(const GameState& last, const WriteGate& gate) = 0;
};

[[nodiscard]] std::unique_ptr<ReplayOutput> makeTraceOutput();
[[nodiscard]] std::unique_ptr<ReplayOutput> makeAudioOutput();
[[nodiscard]] std::unique_ptr<ReplayOutput> makeViewOutput();

}  // namespace ww::cli
