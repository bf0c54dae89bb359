// The real data that benchmarks run on, found through WOLFWRIGHT_TEST_DATA.
#pragma once

#include "engine/replay/recording.h"
#include "tools/project/project.h"

#include <benchmark/benchmark.h>

namespace ww::bench {

/// A set of the test data. If it cannot be opened, the benchmark is skipped with the reason.
[[nodiscard]] std::optional<Project> openSet(benchmark::State& state, std::string_view folder = "data/shareware");

struct DemoRun {
    Project project;
    Recording recording;
    std::vector<GameState> frames;  ///< The state after each.

    [[nodiscard]] const Map& map() const { return *project.set().findMap(recording.options.slot); }
};

/// The shareware's first demo, played through.
[[nodiscard]] std::optional<DemoRun> playFirstDemo(benchmark::State& state);

/// Reports `frame`, the mean time of one of the `frames` that each iteration runs.
void reportTimePerFrame(benchmark::State& state, std::size_t frames);

}  // namespace ww::bench
