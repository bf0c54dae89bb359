#include "tests/bench/bench_data.h"
#include "tools/solve/solve.h"

namespace ww::bench {
namespace {

/// Both runs of each of the ten shareware maps on the hardest skill, on one thread.
void solveShareware(benchmark::State& state) {
    const auto project = openSet(state);
    if (!project)
        return;
    for ([[maybe_unused]] auto iteration : state) {
        for (const int slot : project->set().usedSlots()) {
            if (proveFinishable(project->definitions(), *project->set().findMap(slot), {.slot = slot}).verdict !=
                Verdict::Yes)
                state.SkipWithError("a map was not proved");
        }
    }
}
BENCHMARK(solveShareware)->Unit(benchmark::kMillisecond)->UseRealTime();

}  // namespace
}  // namespace ww::bench
