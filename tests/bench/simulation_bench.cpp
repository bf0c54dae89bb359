#include "engine/replay/playback.h"
#include "engine/sim/sight.h"
#include "tests/bench/bench_data.h"

namespace ww::bench {
namespace {

/// Whole frames, the sight pass included. `game_seconds` is how many times faster than real time that is.
void simulation(benchmark::State& state) {
    const auto run = playFirstDemo(state);
    if (!run)
        return;
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(playRecording(run->project.definitions(), run->map(), run->recording));
    reportTimePerFrame(state, run->frames.size());
    state.counters["game_seconds"] = {1.0 * run->frames.back().tics / kTicsPerSecond,
                                      benchmark::Counter::kIsIterationInvariantRate};
}
BENCHMARK(simulation)->Unit(benchmark::kMillisecond)->UseRealTime();

void sightPass(benchmark::State& state) {
    auto run = playFirstDemo(state);
    if (!run)
        return;
    for ([[maybe_unused]] auto iteration : state) {
        for (GameState& frame : run->frames) {
            Events events;
            sim::World world{run->project.definitions(), frame, events, kDemoFrameTics};
            sim::runSightPass(world);
        }
    }
    reportTimePerFrame(state, run->frames.size());
}
BENCHMARK(sightPass)->Unit(benchmark::kMillisecond)->UseRealTime();

}  // namespace
}  // namespace ww::bench
