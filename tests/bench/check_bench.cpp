#include "tests/bench/bench_data.h"
#include "tools/check/checker.h"

namespace ww::bench {
namespace {

/// On one core. `map` is the mean time of one of the ten.
void checkShareware(benchmark::State& state, bool localOnly) {
    const auto project = openSet(state);
    if (!project)
        return;
    const Checker checker(*project, allTargets(project->definitions()).front());
    const std::vector<int> used = project->set().usedSlots();
    for ([[maybe_unused]] const auto iteration : state) {
        for (const int slot : used)
            benchmark::DoNotOptimize(checker.check(*project->set().findMap(slot), slot, {.localOnly = localOnly}));
    }
    state.counters["map"] = {static_cast<double>(used.size()),
                             benchmark::Counter::kIsIterationInvariantRate | benchmark::Counter::kInvert};
}

// The targets: 5 ms a map for the local rules, and 1 s for all the rules on all ten.
BENCHMARK_CAPTURE(checkShareware, localRules, true)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(checkShareware, allRules, false)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace ww::bench
