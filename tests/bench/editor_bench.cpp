// The editor's window: from a stroke to the repainted map, and start-up beside Tiled's.

#include "editor/app/main_window.h"
#include "editor/workbench/text.h"
#include "tests/bench/bench_data.h"
#include "tests/bench/gui.h"
#include "tools/rooms/room_shape.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QFile>
#include <QMouseEvent>
#include <QPainter>
#include <QProcess>
#include <QRegularExpression>
#include <QScreen>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QThread>

namespace ww::bench {
namespace {

constexpr int kWindowPatienceMs = 30'000;

struct PaintCounter final : Overlay {
    int paints = 0;

    void paint(const MapCanvas& /*canvas*/) override { ++paints; }
};

/// The map with the most objects, `repeats` times each way.
Map busiestMap(const GameSet& set, int repeats) {
    const auto emptiness = [&set](int slot) {
        return std::ranges::count(set.findMap(slot)->plane(Plane::Objects).cells(), 0);
    };
    const Map& busiest = *set.findMap(std::ranges::min(set.usedSlots(), {}, emptiness));
    Map map = Map::blank(busiest.name, busiest.width() * repeats, busiest.height() * repeats, busiest.planeCount());
    for (const TilePos pos : map.tiles()) {
        for (int plane = 0; plane < map.planeCount(); ++plane)
            map.planes[plane][pos] = busiest.planes[plane][{pos.x % busiest.width(), pos.y % busiest.height()}];
    }
    return map;
}

void sendMouse(MapView& view, QEvent::Type type, TilePos pos) {
    const QPointF point = view.mapGeometry().centreOf(pos);
    QMouseEvent event(type, point, point, type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                      type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, {});
    QApplication::sendEvent(view.viewport(), &event);
}

bool awaitPaint(const PaintCounter& counter) {
    QElapsedTimer clock;
    clock.start();
    for (const int before = counter.paints; counter.paints == before && !clock.hasExpired(kWindowPatienceMs);)
        QApplication::processEvents();
    return !clock.hasExpired(kWindowPatienceMs);
}

/// A 1920x1080 window that shows the whole of the busiest map with every overlay.
struct BusyWindow {
    BusyWindow(Project project, int repeats, const QString& tool)
        : window(withBusiestFirst(std::move(project), repeats)) {
        for (const auto& [spec, action] : window.workbench().actions().entries()) {
            if (spec.id.startsWith("overlay.") || spec.id == tool)
                action->setChecked(true);
        }
        window.workbench().mapView().addOverlay(counter);
        window.resize(1920, 1080);
        window.show();
        awaitPaint(*counter);
    }

    static Project withBusiestFirst(Project project, int repeats) {
        project.set().maps->set(0, busiestMap(project.set(), repeats));
        return project;
    }

    Gui gui;
    MainWindow window;
    std::shared_ptr<PaintCounter> counter = std::make_shared<PaintCounter>();
};

/// Walls up a floor tile with the pencil.
void strokeToRepaint(benchmark::State& state, int repeats) {
    auto project = openSet(state);
    if (!project)
        return;
    BusyWindow busy(std::move(*project), repeats, "tool.pencil");
    Workbench& workbench = busy.window.workbench();
    Document& document = workbench.document();
    const auto& counter = busy.counter;
    workbench.drawing().setBrush(Qt::LeftButton, {Plane::Walls, 1});

    std::vector<TilePos> floors;
    for (const TilePos pos : document.currentMap().tiles()) {
        if (document.definitions().tile(document.currentMap().at(Plane::Walls, pos)).kind == TileKind::Floor)
            floors.push_back(pos);
    }
    std::size_t next = 0;
    for ([[maybe_unused]] auto iteration : state) {
        const TilePos tile = floors[next++ * 97 % floors.size()];
        for (const QEvent::Type type : {QEvent::MouseButtonPress, QEvent::MouseButtonRelease})
            sendMouse(workbench.mapView(), type, tile);
        if (!document.isModified() || !awaitPaint(*counter)) {
            state.SkipWithError("the click drew nothing");
            break;
        }
        state.PauseTiming();
        document.undo();
        awaitPaint(*counter);
        state.ResumeTiming();
    }
}
BENCHMARK_CAPTURE(strokeToRepaint, busiest, 1)->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK_CAPTURE(strokeToRepaint, 128x128, 2)->Unit(benchmark::kMillisecond)->UseRealTime();

/// One move of a drag that begins on each of some tiles in turn. `changed` is the share of moves that the tool did not
/// refuse, and that so changed the map. A patrol's drag is only previewed.
void dragToRepaint(benchmark::State& state, const char* tool, bool (*isGrip)(const Ground&, TilePos), int reach) {
    auto project = openSet(state);
    if (!project)
        return;
    BusyWindow busy(std::move(*project), 2, tool);
    MapView& view = busy.window.workbench().mapView();
    const Document& document = busy.window.workbench().document();
    TileList grips = rectangleTiles(document.currentMap().tiles().grown(-reach));
    std::erase_if(grips, [&](TilePos pos) { return !isGrip({document.currentMap(), document.definitions()}, pos); });
    std::size_t next = 0;
    int changed = 0;
    for ([[maybe_unused]] auto iteration : state) {
        state.PauseTiming();
        view.cancelGesture();
        const TilePos grip = grips[++next * 97 % grips.size()];
        sendMouse(view, QEvent::MouseButtonPress, grip);
        awaitPaint(*busy.counter);
        state.ResumeTiming();
        sendMouse(view, QEvent::MouseMove, grip + stepsOf(kCardinalDirections[next % 4], reach));
        awaitPaint(*busy.counter);
        changed += document.currentMap() != document.strokeBase() ? 1 : 0;
    }
    state.counters["changed"] = benchmark::Counter(changed, benchmark::Counter::kAvgIterations);
}

bool isRoomsFloor(const Ground& ground, TilePos pos) {
    return ground.isBareFloor(pos);
}

bool isRoomsWall(const Ground& ground, TilePos pos) {
    return !gripsAt(ground, pos).empty();
}

bool isTurnPoint(const Ground& ground, TilePos pos) {
    return ground.object(pos).kind == ObjectKind::TurnPoint;
}

BENCHMARK_CAPTURE(dragToRepaint, room, "tool.arrange", isRoomsFloor, 1)->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK_CAPTURE(dragToRepaint, wall, "tool.arrange", isRoomsWall, 1)->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK_CAPTURE(dragToRepaint, corridor, "tool.corridor", isRoomsFloor, 12)
    ->Unit(benchmark::kMillisecond)
    ->UseRealTime();
BENCHMARK_CAPTURE(dragToRepaint, patrol, "tool.patrol", isTurnPoint, 1)->Unit(benchmark::kMillisecond)->UseRealTime();

/// The first map in Tiled's format, in the same pictures, with a layer for walls and one for objects.
bool writeTiledMap(const Project& project, const QString& folder) {
    constexpr int kTileSize = 16;
    constexpr int kCodes = 256;
    TilePictures pictures{GameArt(project.definitions(), &project.set())};
    QImage sheet(kCodes * kTileSize, 2 * kTileSize, QImage::Format_ARGB32_Premultiplied);
    sheet.fill(Qt::transparent);
    QPainter painter(&sheet);
    for (Code code = 0; code < kCodes; ++code) {
        painter.drawImage(code * kTileSize, 0, pictures.tile(code, kTileSize));
        painter.drawImage(code * kTileSize, kTileSize, pictures.object(code, kTileSize));
    }
    painter.end();

    const Map& map = *project.set().findMap(0);
    const QString size = QString(R"(width="%1" height="%2")").arg(map.width()).arg(map.height());
    const QString tileSize = QString(R"(tilewidth="%1" tileheight="%1")").arg(kTileSize);
    QString xml = QString(R"(<map version="1.8" orientation="orthogonal" %1 %2>)"
                          R"(<tileset firstgid="1" name="art" %2><image source="art.png"/></tileset>)")
                      .arg(size, tileSize);
    for (int plane = 0; plane < 2; ++plane) {
        QStringList cells;
        for (const Code code : map.planes[plane].cells())
            cells << QString::number(code == 0 ? 0 : 1 + plane * kCodes + code);
        xml += QString(R"(<layer %1><data encoding="csv">%2</data></layer>)").arg(size, cells.join(','));
    }
    return sheet.save(folder + "/art.png") &&
           WriteGate().write(toPath(folder + "/map.tmx"), asBytes((xml + "</map>").toStdString()));
}

/// Looks along a few rows of the screen for E1M1's blue stone, a colour that neither program's frame has.
bool screenShowsTheMap() {
    QScreen& screen = *QGuiApplication::primaryScreen();
    for (int y = 250; y < 650; y += 50) {
        const QImage row = screen.grabWindow(0, 0, y, screen.size().width(), 1).toImage();
        int blue = 0;
        for (int x = 0; x < row.width(); ++x) {
            const QRgb pixel = row.pixel(x, 0);
            blue += qRed(pixel) < 16 && qGreen(pixel) < 16 && qBlue(pixel) > 80 ? 1 : 0;
        }
        if (blue >= 12)
            return true;
    }
    return false;
}

/// 0 on a system with no /proc.
double peakMegabytes(const QProcess& process) {
    QFile status(QString("/proc/%1/status").arg(process.processId()));
    const QString text = status.open(QFile::ReadOnly) ? status.readAll() : QByteArray();
    return QRegularExpression(R"(VmHWM:\s*(\d+))").match(text).captured(1).toDouble() / 1024;
}

/// Both programs are timed from outside in the same way: from their launch until the map is on the screen.
void startUp(benchmark::State& state, bool tiled) {
    const auto project = openSet(state);
    if (!project)
        return;
    if (qEnvironmentVariableIsEmpty("DISPLAY")) {
        state.SkipWithError("needs an empty X display, such as xvfb-run -s '-screen 0 1920x1080x24' gives");
        return;
    }
    const Gui gui("xcb");
    const QTemporaryDir folder;
    const QString program = tiled ? QStandardPaths::findExecutable("tiled")
                                  : QStandardPaths::findExecutable("wolfwright", {QApplication::applicationDirPath()});
    if (program.isEmpty() || !writeTiledMap(*project, folder.path())) {
        state.SkipWithError("the program or its map is missing");
        return;
    }
    const QString argument = tiled ? folder.filePath("map.tmx") : pathToQString(project->location()->container);
    for ([[maybe_unused]] auto iteration : state) {
        QElapsedTimer clock;
        for (clock.start(); screenShowsTheMap() && !clock.hasExpired(kWindowPatienceMs);)
            QThread::msleep(50);
        const bool wasEmpty = !screenShowsTheMap();
        QProcess process;
        clock.start();
        process.start(program, {argument});
        while (!screenShowsTheMap() && !clock.hasExpired(kWindowPatienceMs))
            QThread::msleep(5);
        const bool drawn = wasEmpty && !clock.hasExpired(kWindowPatienceMs);
        state.SetIterationTime(static_cast<double>(clock.nsecsElapsed()) / 1e9);
        // Whatever a program puts off until after its first paint still counts towards its memory.
        QThread::msleep(1000);
        state.counters["peak_MB"] = peakMegabytes(process);
        process.kill();
        process.waitForFinished();
        if (!drawn) {
            state.SkipWithError("the map was not seen to appear");
            break;
        }
    }
}
BENCHMARK_CAPTURE(startUp, wolfwright, false)->Unit(benchmark::kMillisecond)->UseManualTime()->Iterations(5);
BENCHMARK_CAPTURE(startUp, tiled, true)->Unit(benchmark::kMillisecond)->UseManualTime()->Iterations(5);

}  // namespace
}  // namespace ww::bench
