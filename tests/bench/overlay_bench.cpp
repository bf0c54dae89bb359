// What the overlays cost after each part of a stroke: surveying the map, and painting it in a 1600x1000 view.
#include "tests/bench/bench_data.h"
#include "tools/paint/map_painter.h"
#include "tools/paint/offscreen_application.h"
#include "tools/paint/survey_overlays.h"

namespace ww::bench {
namespace {

/// The first four floors with many patrols, side by side as far as `size` allows.
Map mosaicOfFloors(const GameSet& set, int size) {
    constexpr std::array kSlots{5, 1, 6, 7};
    Map mosaic = Map::blank("Mosaic", size, size);
    for (const TilePos tile : mosaic.tiles()) {
        const Map& floor = *set.findMap(kSlots[tile.y / 64 * 2 + tile.x / 64]);
        for (const Plane plane : {Plane::Walls, Plane::Objects})
            mosaic.set(plane, tile, floor.at(plane, {tile.x % 64, tile.y % 64}));
    }
    return mosaic;
}

void surveyAndRepaint(benchmark::State& state) {
    const auto project = openSet(state);
    if (!project)
        return;
    const OffscreenApplication application;
    const Definitions& definitions = project->definitions();
    const Map map = mosaicOfFloors(project->set(), static_cast<int>(state.range(0)));
    const MapGeometry geometry{.tileSize = static_cast<double>(state.range(1))};
    TilePictures pictures(GameArt(definitions, &project->set()));
    QImage view(1600, 1000, QImage::Format_RGB32);
    const TileRect visible = geometry.tilesIn(view.rect()).clippedTo(map.tiles());

    std::optional<MapFacts> facts;
    const auto source = [&]() -> const MapFacts& { return *facts; };
    SurveyOverlay floor(OverlayLevel::Floor, source, surveyLayers());
    SurveyOverlay marks(OverlayLevel::Marks, source, surveyLayers());
    while (state.KeepRunning()) {
        facts.emplace(definitions, surveyMap(definitions, map));
        QPainter painter(&view);
        paintMap({painter, map, definitions, geometry, visible}, pictures, MapLook::Textures,
                 std::array<Overlay*, 2>{&floor, &marks});
    }
}

BENCHMARK(surveyAndRepaint)
    ->ArgNames({"map", "tile"})
    ->Args({64, 15})
    ->Args({128, 7})
    ->Args({128, 20})
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace ww::bench
