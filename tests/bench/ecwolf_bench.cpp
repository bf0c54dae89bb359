#include "editor/workbench/text.h"
#include "formats/ecwolf/package.h"
#include "formats/exchange/png.h"
#include "tests/bench/bench_data.h"
#include "tools/bundled/starter_set.h"
#include "tools/project/for_ecwolf.h"

#include <fmt/format.h>
#include <QTemporaryDir>

#include <random>

namespace ww::bench {
namespace {

/// The starter game with its levels as UWMF, and pictures of noise that bring it to 5,000 entries and 50 MB.
Result<> writeLargeMod(const Path& path) {
    constexpr std::size_t kEntries = 5000;
    const Project starter = starterProject();
    WW_TRY(PublishedMod mod, publishForEcWolf(starter, true));
    std::mt19937 random(1992);
    for (int number = 0; mod.lumps.size() < kEntries; ++number) {
        IndexedImage noise = IndexedImage::filled(108, 108);
        std::ranges::generate(noise.pixels, [&] { return static_cast<std::uint8_t>(random()); });
        WW_TRY(Bytes png, encodePng(noise, starter.definitions().palette));
        mod.lumps[number % 2 == 0 ? fmt::format("textures/t{}.png", number)
                                  : fmt::format("sprites/{:04}a0.png", number)] = Blob(std::move(png));
    }
    WW_TRY(const Bytes pk3, packageWith({toUtf8(path)}, mod.lumps));
    return WriteGate().write(path, pk3);
}

/// Opens it, and reads each picture that its first map shows.
void openLargePk3(benchmark::State& state) {
    const QTemporaryDir folder;
    const Path path = toPath(folder.filePath("large.pk3"));
    if (const auto written = writeLargeMod(path); !written) {
        state.SkipWithError(written.error().describe().c_str());
        return;
    }
    state.counters["MB"] = static_cast<double>(std::filesystem::file_size(path)) / 1e6;
    for ([[maybe_unused]] auto iteration : state) {
        const Project project = Project::open(path).value();
        const GameArt art = shownArt(project);
        const Map& map = *project.set().findMap(0);
        for (const TilePos tile : map.tiles())
            benchmark::DoNotOptimize(art.tile(map.at(Plane::Walls, tile)).size() +
                                     art.object(map.at(Plane::Objects, tile)).size());
    }
}
BENCHMARK(openLargePk3)->Unit(benchmark::kMillisecond)->Iterations(5);

}  // namespace
}  // namespace ww::bench
