#include "tests/bench/bench_data.h"
#include "tools/playtest/playtest.h"
#include "tools/solve/mortal.h"

#include <chrono>

namespace ww::bench {
namespace {

/// A hundred runs of a shareware level on the hardest skill, on every core. The arguments are the slot and the player.
void playtestHundredRuns(benchmark::State& state) {
    const auto project = openSet(state);
    if (!project)
        return;
    const PlaytestOptions options{.slot = static_cast<int>(state.range(0)),
                                  .player = static_cast<PlayerKind>(state.range(1))};
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(playtestLevel(project->definitions(), *project->set().findMap(options.slot), options));
}
// E1M1, and the two levels that take longest.
BENCHMARK(playtestHundredRuns)->ArgsProduct({{0, 1, 2}, {1, 2}})->Unit(benchmark::kMillisecond)->UseRealTime();

/// A mortal proof of each of the ten shareware levels on the hardest skill, on one thread.
void proveSharewareSurvivable(benchmark::State& state) {
    const auto project = openSet(state);
    if (!project)
        return;
    std::vector<double> seconds;
    for ([[maybe_unused]] auto iteration : state) {
        for (const int slot : project->set().usedSlots()) {
            const auto began = std::chrono::steady_clock::now();
            if (proveSurvivable(project->definitions(), *project->set().findMap(slot), {.slot = slot}).verdict !=
                Verdict::Yes)
                state.SkipWithError("a map was not proved");
            seconds.push_back(std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count());
        }
    }
    std::ranges::sort(seconds);
    state.counters["median_seconds"] = seconds[seconds.size() / 2];
    state.counters["longest_seconds"] = seconds.back();
}
BENCHMARK(proveSharewareSurvivable)->Unit(benchmark::kMillisecond)->UseRealTime();

}  // namespace
}  // namespace ww::bench
