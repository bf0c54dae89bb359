#include "tests/bench/bench_data.h"

#include "engine/replay/playback.h"

#include <cstdlib>

namespace ww::bench {

std::optional<Project> openSet(benchmark::State& state, std::string_view folder) {
    const char* const root = std::getenv("WOLFWRIGHT_TEST_DATA");
    auto project = Project::open(Path(root != nullptr ? root : "../shared") / pathFromUtf8(folder));
    if (!project) {
        state.SkipWithError(("set WOLFWRIGHT_TEST_DATA: " + project.error().describe()).c_str());
        return std::nullopt;
    }
    return std::move(*project);
}

std::optional<DemoRun> playFirstDemo(benchmark::State& state) {
    auto project = openSet(state);
    if (!project)
        return std::nullopt;
    const Recording recording = recordingOf(project->set().graphics.value().demo(0).value());
    DemoRun run{std::move(*project), recording, {}};
    playRecording(run.project.definitions(), run.map(), recording, [&run](const GameState& frame, const Events&) {
        if (frame.tics > 0)
            run.frames.push_back(frame);
    });
    return run;
}

void reportTimePerFrame(benchmark::State& state, std::size_t frames) {
    using benchmark::Counter;
    state.counters["frame"] =
        Counter(static_cast<double>(frames), Counter::kIsIterationInvariantRate | Counter::kInvert);
}

}  // namespace ww::bench
