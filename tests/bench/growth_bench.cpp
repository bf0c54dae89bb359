// How the cost of a verdict grows with the map. The target: 512 takes under 30 times as long as 128, for 16 times the
// tiles.
#include "editor/workbench/text.h"
#include "tests/bench/bench_data.h"
#include "tests/bench/gui.h"

#include <QCoreApplication>
#include <QProcess>
#include <QTemporaryDir>

namespace ww::bench {
namespace {

/// What the pushwall of each room leads to.
enum class Secret : std::uint8_t { Closet, NextRoom };

/// Rooms of 8x8 tiles joined by doors, each with a guard and a pushwall. Start and exit are in opposite corners.
Map roomsOfSize(int size, Secret secret) {
    constexpr int kPitch = 8;
    constexpr Code kWall = 1;
    constexpr Code kSwitch = 21;
    constexpr Code kDoor = 90;
    constexpr Code kFirstFloor = 108;
    constexpr int kFloorCodes = 36;
    constexpr Code kStart = 20;
    constexpr Code kCross = 52;
    constexpr Code kMarker = 98;
    constexpr Code kGuard = 110;
    Map map = Map::blank("Rooms", size, size);
    map.plane(Plane::Walls) = Grid<Code>(size, size, kWall);
    const int count = (size - 1) / kPitch;
    for (const TilePos room : TileRect{{0, 0}, {count - 1, count - 1}}) {
        const TilePos corner{room.x * kPitch, room.y * kPitch};
        const auto put = [&](Plane plane, TilePos tile, int code) {
            map.set(plane, corner + tile, static_cast<Code>(code));
        };
        for (const TilePos tile : TileRect{{1, 1}, {kPitch - 1, kPitch - 1}})
            put(Plane::Walls, tile, kFirstFloor + (room.y * count + room.x) % kFloorCodes);
        if (room.x > 0)
            put(Plane::Walls, {0, 2}, kDoor);
        if (room.y > 0)
            put(Plane::Walls, {2, 0}, kDoor + 1);
        put(Plane::Objects, {5, 3}, kGuard);
        if (secret == Secret::Closet) {
            for (const TilePos tile : {TilePos{3, 6}, {3, 7}, {3, 5}, {4, 5}, {5, 5}, {6, 5}, {7, 5}})
                put(Plane::Walls, tile, kWall);
            put(Plane::Objects, {3, 6}, kMarker);
            put(Plane::Objects, {7, 7}, kCross);
        } else if (room.x > 0) {
            put(Plane::Objects, {0, 6}, kMarker);
        }
    }
    map.set(Plane::Objects, {1, 1}, kStart);
    map.set(Plane::Walls, {count * kPitch, count * kPitch - 4}, kSwitch);
    return map;
}

/// The whole command, as a mapper runs it.
void runOnRooms(benchmark::State& state, const QStringList& command, Secret secret) {
    constexpr std::string_view kNoLimits =
        R"({"version": 1, "limits": {"doors": 60000, "statics": 60000, "actors": 60000}})";
    const Gui gui("offscreen");
    const QTemporaryDir folder;
    GameSet set;
    const Map map = roomsOfSize(static_cast<int>(state.range(0)), secret);
    set.maps = MapSet{.maps = {map, Map::blank("Next", 64, 64)}, .variant = {.layout = MapLayout::WdcLengths}};
    Project project = Project::untitled(std::move(set));
    if (const auto saved = project.setDefinitionsJson(std::string(kNoLimits)).and_then([&] {
            return project.saveAs(toPath(folder.path()));
        });
        !saved) {
        state.SkipWithError(saved.error().describe().c_str());
        return;
    }
    for ([[maybe_unused]] const auto iteration : state) {
        QProcess run;
        run.start(QCoreApplication::applicationDirPath() + "/wolfwright-cli",
                  command + QStringList{folder.path(), "--map", "0"});
        if (!run.waitForFinished() || run.exitCode() != 0)
            state.SkipWithError(("the map did not pass: " + run.readAllStandardOutput()).constData());
    }
}

void overMapSizes(benchmark::internal::Benchmark* benchmark) {
    benchmark->Arg(128)->Arg(512)->Unit(benchmark::kMillisecond)->UseRealTime();
}

BENCHMARK_CAPTURE(runOnRooms, checkClosets, {"check"}, Secret::Closet)->Apply(overMapSizes);
BENCHMARK_CAPTURE(runOnRooms, checkShortCuts, {"check"}, Secret::NextRoom)->Apply(overMapSizes);
BENCHMARK_CAPTURE(runOnRooms, solveClosets, {"solve"}, Secret::Closet)->Apply(overMapSizes);
BENCHMARK_CAPTURE(runOnRooms, solveShortCuts, {"solve"}, Secret::NextRoom)->Apply(overMapSizes);

}  // namespace
}  // namespace ww::bench
