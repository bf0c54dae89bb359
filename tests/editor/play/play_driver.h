#pragma once

#include "editor/play/game_view.h"
#include "editor/play/play_controller.h"
#include "tests/editor/support/editor_driver.h"
#include "tests/support/sketch/sketch.h"

#include <QApplication>

namespace ww::test {

/// The editor with the game's clock in the test's hands.
class PlayDriver : public EditorDriver {
public:
    template <typename Source>
    explicit PlayDriver(Source source, Memory memory) : EditorDriver(std::move(source), memory) {
        controller().setClockEnabled(false);
    }
    template <typename Source>
    explicit PlayDriver(Source source) : EditorDriver(std::move(source)) {
        controller().setClockEnabled(false);
    }

    [[nodiscard]] PlayController& controller() { return *workbench().findChild<PlayController*>(); }
    [[nodiscard]] GameView& game() { return find<GameView>(); }
    [[nodiscard]] const GameState& state() { return session().state(); }
    [[nodiscard]] const Session& session() {
        if (!controller().session())
            throw std::runtime_error("No game is running");
        return *controller().session();
    }

    void wait(int tics) {
        for (int tic = 0; tic < tics; ++tic)
            controller().advance(Seconds(1.0 / kTicsPerSecond));
    }
    /// Holds a key down in the game's window while time passes.
    void hold(Qt::Key key, int tics, Qt::KeyboardModifiers modifiers = {}) {
        QWindow* target = game().window()->windowHandle();
        QTest::keyPress(target, key, modifiers);
        wait(tics);
        QTest::keyRelease(target, key, modifiers);
    }
    void clickGame() { QTest::mouseClick(&game(), Qt::LeftButton); }
    /// Offscreen, a menu takes the focus as another program would, which pauses the game.
    void chooseAndPlayOn(const QString& actionId) {
        choose(actionId);
        QApplication::processEvents();
        if (session().isPaused())
            clickGame();
    }
    /// The colour that the map shows at a place in tiles.
    [[nodiscard]] QRgb mapColourAt(QPointF tiles) {
        finishJobs();
        return view().viewport()->grab().toImage().pixel(view().mapGeometry().pointAt(tiles).toPoint());
    }
    [[nodiscard]] QImage mapTile(TilePos tile) {
        finishJobs();
        return view().viewport()->grab(view().mapGeometry().rectOf(tile).toRect()).toImage();
    }
};

/// Two rooms with a door between, a treasure in the first and a guard, facing away, in the second.
[[nodiscard]] inline Map twoRooms() {
    Map map = sketch({"############", "#....#22222#", "#@.$.|22222#", "#....#22222#", "############"}, 64);
    map.set(Plane::Objects, {9, 2}, 108);
    return map;
}

}  // namespace ww::test
