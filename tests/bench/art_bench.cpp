// What runs between a choice in the art and music tools and its preview.

#include "engine/music/arranger.h"
#include "tests/bench/bench_data.h"
#include "tools/assets/asset_uses.h"
#include "tools/pixels/colour_matcher.h"

namespace ww::bench {
namespace {

/// A whole screen in which every pixel has another colour.
void matchTitle(benchmark::State& state, Dither dither) {
    PngPicture title{320, 200};
    for (int at = 0; at < title.width * title.height; ++at) {
        const int x = at % title.width * 255 / title.width;
        const int y = at / title.width * 255 / title.height;
        title.pixels.push_back(
            {{static_cast<std::uint8_t>(x), static_cast<std::uint8_t>(y), static_cast<std::uint8_t>(x * y / 255)},
             255});
    }
    while (state.KeepRunning())
        benchmark::DoNotOptimize(matchPicture(title, Definitions::builtIn(Edition::Registered).palette, {dither}));
}

/// Four minutes, with 4,000 notes on all sixteen channels.
void arrangeSong(benchmark::State& state) {
    MidiSong song{.seconds = 240};
    for (int count = 0; count < 8000; ++count) {
        const int note = count % 2 == 0 ? count / 2 : std::max(count / 2 - 6, 0);
        song.events.push_back({count * 0.03, count % 2 == 0 ? MidiEvent::Kind::NoteOn : MidiEvent::Kind::NoteOff,
                               static_cast<std::uint8_t>(note % kMidiChannels),
                               static_cast<std::uint8_t>(40 + note % 41), 100});
    }
    while (state.KeepRunning())
        benchmark::DoNotOptimize(arrange(song));
}

void findSpriteUses(benchmark::State& state) {
    const auto project = openSet(state);
    while (project && state.KeepRunning())
        benchmark::DoNotOptimize(usesOn(*project, Shelf::Sprites));
}

BENCHMARK_CAPTURE(matchTitle, none, Dither::None);
BENCHMARK_CAPTURE(matchTitle, ordered, Dither::Ordered);
BENCHMARK_CAPTURE(matchTitle, diffused, Dither::Diffused);
BENCHMARK(arrangeSong);
BENCHMARK(findSpriteUses);

}  // namespace
}  // namespace ww::bench
