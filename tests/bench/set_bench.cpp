// Each benchmark runs on a set of 1, 2, 5 and 10 times the shareware's maps, art, pictures and audio.
#include "editor/workbench/text.h"
#include "formats/gameset/set_decoder.h"
#include "formats/gameset/set_encoder.h"
#include "tests/bench/bench_data.h"
#include "tests/bench/gui.h"

#include <QCoreApplication>
#include <QProcess>
#include <QTemporaryDir>

namespace ww::bench {
namespace {

template <typename Item>
void repeatItems(std::vector<Item>& items, std::size_t first, std::size_t count, int times) {
    const std::vector<Item> once(items.begin() + first, items.begin() + first + count);
    for (int copy = 1; copy < times; ++copy)
        items.insert(items.begin() + first, once.begin(), once.end());
}

std::optional<GameSet> multipliedSet(benchmark::State& state) {
    const auto project = openSet(state);
    if (!project)
        return std::nullopt;
    const auto times = static_cast<int>(state.range());
    GameSet set = project->set();
    set.maps->stored.clear();
    repeatItems(set.maps->maps, 0, set.usedSlots().size(), times);
    repeatItems(set.swap->wallPages, 0, set.swap->wallCount(), times);
    repeatItems(set.swap->spritePages, 0, set.swap->spriteCount(), times);
    repeatItems(set.swap->sounds, 0, set.swap->soundCount(), times);
    repeatItems(set.graphics->chunks, set.graphics->firstPictureChunk(), set.graphics->pictureCount(), times);
    repeatItems(set.audio->chunks, set.audio->firstMusicChunk(), set.audio->musicCount(), times);
    state.SetComplexityN(times);
    return set;
}

void overSetSizes(benchmark::internal::Benchmark* runs) {
    runs->Arg(1)->Arg(2)->Arg(5)->Arg(10)->Unit(benchmark::kMillisecond)->Complexity();
}

void decodeWholeSet(benchmark::State& state) {
    const auto set = multipliedSet(state);
    if (!set)
        return;
    const DataFiles files = encodeSet(*set, nullptr, {"WL1"}).value();
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(decodeDataFiles(files));
}
BENCHMARK(decodeWholeSet)->Apply(overSetSizes);

/// Every family, with the decoding and comparison that a save makes.
void encodeWholeSet(benchmark::State& state, bool recompress) {
    const auto set = multipliedSet(state);
    if (!set)
        return;
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(encodeSet(*set, nullptr, {"WL1", recompress}).value());
}
BENCHMARK_CAPTURE(encodeWholeSet, plain, false)->Apply(overSetSizes);
BENCHMARK_CAPTURE(encodeWholeSet, recompressed, true)->Apply(overSetSizes);

/// The whole of `copy --recompress`, which reads, decodes, encodes, verifies and writes. GNU time gives its memory.
void copyWholeSet(benchmark::State& state) {
    const auto set = multipliedSet(state);
    if (!set)
        return;
    const Gui gui("offscreen");
    const QTemporaryDir folder;
    const QString from = folder.filePath("from");
    if (const auto saved = Project::untitled(*set).saveAs(toPath(from)); !saved) {
        state.SkipWithError(saved.error().describe().c_str());
        return;
    }
    for ([[maybe_unused]] auto iteration : state) {
        const QTemporaryDir to;
        QProcess copy;
        copy.start("time", {"-f", "%M", QCoreApplication::applicationDirPath() + "/wolfwright-cli", "copy", from,
                            to.path(), "--recompress"});
        if (!copy.waitForFinished() || copy.exitCode() != 0) {
            state.SkipWithError("needs GNU time and wolfwright-cli");
            break;
        }
        state.counters["peak_MB"] = copy.readAllStandardError().trimmed().split('\n').back().toDouble() / 1024;
    }
}
BENCHMARK(copyWholeSet)->Apply(overSetSizes)->UseRealTime();

}  // namespace
}  // namespace ww::bench
