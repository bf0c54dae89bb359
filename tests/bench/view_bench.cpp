#include "engine/render/coloured_image.h"
#include "engine/render/effects.h"
#include "engine/render/view_renderer.h"
#include "tests/bench/bench_data.h"

namespace ww::bench {
namespace {

/// Times `draw` on every frame of the demo, with an image of the size that the benchmark's arguments give.
template <typename Draw>
void drawDemo(benchmark::State& state, Draw draw) {
    const auto run = playFirstDemo(state);
    if (!run)
        return;
    const GameArt art(run->project.definitions(), &run->project.set());
    IndexedImage image = IndexedImage::filled(static_cast<int>(state.range(0)), static_cast<int>(state.range(1)));
    for ([[maybe_unused]] auto iteration : state) {
        for (const GameState& frame : run->frames) {
            draw(Scene{art, frame}, image);
            benchmark::ClobberMemory();
        }
    }
    reportTimePerFrame(state, run->frames.size());
}

void viewBaseline(benchmark::State& state) {
    drawDemo(state, [](const Scene& scene, IndexedImage& view) { drawViewPlainly(scene, playerCamera(scene), view); });
}
BENCHMARK(viewBaseline)->Args({1920, 1200})->Unit(benchmark::kMillisecond)->UseRealTime();

void viewTuned(benchmark::State& state) {
    ViewRenderer renderer;
    drawDemo(state,
             [&](const Scene& scene, IndexedImage& view) { renderer.drawView(scene, playerCamera(scene), view); });
}
BENCHMARK(viewTuned)->Args({1920, 1200})->Args({3840, 2160})->Unit(benchmark::kMillisecond)->UseRealTime();

/// All that a window needs: view, status bar and colours. 320x200 is the authentic screen.
void screenInColour(benchmark::State& state) {
    ViewRenderer renderer;
    ColouredImage colours;
    drawDemo(state, [&](const Scene& scene, IndexedImage& screen) {
        renderer.drawScreen(scene, screen);
        colours.update(screen, flashedPalette(scene.art.palette(), scene.state.flashes));
    });
}
BENCHMARK(screenInColour)->Args({320, 200})->Args({1920, 1200})->Unit(benchmark::kMillisecond)->UseRealTime();

}  // namespace
}  // namespace ww::bench
