#include "editor/app/main_window.h"
#include "editor/play/game_view.h"
#include "tests/bench/bench_data.h"
#include "tests/bench/gui.h"

#include <QApplication>
#include <QElapsedTimer>

namespace ww::bench {
namespace {

/// Notes that a widget has been painted.
class PaintWatch : public QObject {
public:
    bool painted = false;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        painted = painted || (event->type() == QEvent::Paint && qobject_cast<GameView*>(watched));
        return false;
    }
};

/// From the Play command until the window has been painted with the game in it. The first time in a run of the editor
/// also builds the game's widgets and decodes its art, so each iteration opens a new window. The second is `again_ms`.
void playToFirstFrame(benchmark::State& state) {
    const auto project = openSet(state);
    if (!project)
        return;
    const Gui gui;
    PaintWatch watch;
    qApp->installEventFilter(&watch);

    double againSeconds = 0;
    for ([[maybe_unused]] auto iteration : state) {
        MainWindow window(*project);
        window.resize(1920, 1080);
        window.show();
        const auto timePlay = [&] {
            QApplication::processEvents();
            watch.painted = false;
            QElapsedTimer clock;
            clock.start();
            window.workbench().actions().findChild<QAction*>("play.start")->trigger();
            while (!watch.painted)
                QApplication::processEvents();
            const double seconds = static_cast<double>(clock.nsecsElapsed()) / 1e9;
            window.workbench().actions().findChild<QAction*>("play.stop")->trigger();
            return seconds;
        };
        state.SetIterationTime(timePlay());
        againSeconds += timePlay();
    }
    state.counters["again_ms"] = {1000 * againSeconds, benchmark::Counter::kAvgIterations};
}
BENCHMARK(playToFirstFrame)->Iterations(10)->UseManualTime()->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace ww::bench
