#include "engine/session/playthrough.h"
#include "tests/bench/bench_data.h"

#include <chrono>
#include <fstream>
#include <random>

namespace ww::bench {
namespace {

/// The whole process's, or 0 where the system does not say.
double residentMegabytes() {
    std::ifstream status("/proc/self/status");
    std::string word;
    while (status >> word && word != "VmRSS:") {
    }
    double kilobytes = 0;
    status >> kilobytes;
    return kilobytes / 1024;
}

/// The shareware map with the most actors, repeated to fill `size` tiles each way.
Map crowdedMap(const Project& project, int size) {
    const auto actorsIn = [&](int slot) {
        return std::ranges::count_if(project.set().findMap(slot)->plane(Plane::Objects).cells(),
                                     [&](Code code) { return project.definitions().object(code).isActor(); });
    };
    const Map& source = *project.set().findMap(std::ranges::max(project.set().usedSlots(), {}, actorsIn));
    Map map = Map::blank(source.name, size, size);
    for (const TilePos tile : map.tiles()) {
        for (const Plane plane : {Plane::Walls, Plane::Objects})
            map.set(plane, tile, source.at(plane, {tile.x % source.width(), tile.y % source.height()}));
    }
    return map;
}

/// Jumps to random moments of half an hour at 70 frames a second, in which the player roams, opens doors and fires.
/// `worst_ms` is the slowest jump, and `resident_mb` the memory of the process, so run it alone.
void timelineJump(benchmark::State& state) {
    const auto project = openSet(state);
    if (!project)
        return;
    const auto map = std::make_shared<const Map>(crowdedMap(*project, static_cast<int>(state.range(0))));
    Events events;
    Playthrough run(
        project->definitions(), [&](int) { return map; }, {}, {.god = true, .weapons = true, .keys = true}, events);
    std::mt19937 random(1992);
    Input input;
    for (int tic = 0; tic < 30 * 60 * kTicsPerSecond; ++tic) {
        if (tic % 20 == 0)
            input = {static_cast<std::uint8_t>(random() & (button::kAttack | button::kUse)),
                     static_cast<std::int8_t>(random() % 81 - 40), -70};
        events = {};
        if (run.state().outcome != Outcome::Playing)
            run.enterLevel({}, events);
        run.step({input, 1}, events);
    }

    std::chrono::duration<double, std::milli> worst{};
    for ([[maybe_unused]] auto iteration : state) {
        const auto began = std::chrono::steady_clock::now();
        run.seek(static_cast<Moment>(random() % run.timeline().last()));
        worst = std::max<decltype(worst)>(worst, std::chrono::steady_clock::now() - began);
    }
    state.counters["worst_ms"] = worst.count();
    state.counters["resident_mb"] = residentMegabytes();
}
BENCHMARK(timelineJump)
    ->ArgName("size")
    ->Arg(64)
    ->Arg(128)
    ->Iterations(300)
    ->Unit(benchmark::kMillisecond)
    ->UseRealTime();

}  // namespace
}  // namespace ww::bench
