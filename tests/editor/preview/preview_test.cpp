#include "editor/preview/preview_view.h"
#include "engine/sim/simulation.h"
#include "tests/editor/support/editor_driver.h"
#include "tests/support/sketch/sketch.h"
#include "tools/paint/tile_pictures.h"

#include <QDockWidget>
#include <QLabel>

using namespace ww;
using namespace ww::test;

namespace {

constexpr TilePos kWallAhead{7, 2};

/// The editor on one room, with the preview looking east along it.
struct PreviewDriver : EditorDriver {
    PreviewDriver() : EditorDriver(sketch({"########", "#......#", "#@.....#", "#......#", "########"})) {}

    PreviewView& preview() { return panel<PreviewView>("preview"); }
    Camera camera() { return workbench().findChild<PreviewModel*>()->camera(); }
    QImage picture() { return preview().grab().toImage(); }
    void clickAhead(Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {}) {
        QTest::mouseClick(&preview(), button, modifiers);
    }
    void dragBy(Qt::MouseButton button, QPoint offset) {
        const QPoint from = preview().rect().center();
        QTest::mousePress(&preview(), button, {}, from);
        QMouseEvent move(QEvent::MouseMove, from + offset, from + offset, Qt::NoButton, button, {});
        QApplication::sendEvent(&preview(), &move);
        QTest::mouseRelease(&preview(), button, {}, from + offset);
    }
};

/// What the engine draws of the editor's map, with nothing kept from an earlier picture.
QImage engineView(EditorDriver& editor, bool withFlats = false) {
    const GameArt& art = editor.document().art();
    Events events;
    const GameState state = startLevel(art.definitions(), editor.map(), {}, events);
    const QSize size = editor.panel<PreviewView>("preview").size();
    IndexedImage view = IndexedImage::filled(size.width(), size.height());
    ViewRenderer().drawView({.art = art,
                             .state = state,
                             .flats = withFlats ? &editor.map().plane(Plane::Flats) : nullptr,
                             .showWeapon = false},
                            editor.workbench().findChild<PreviewModel*>()->camera(), view);
    return toQImage(view, art.palette());
}

}  // namespace

class PreviewTest : public QObject {
    Q_OBJECT

private slots:
    void followsEditsAndUndo() {
        PreviewDriver editor;
        const QImage before = editor.picture();
        editor.document().apply(setTile(editor.map(), Plane::Walls, kWallAhead, 5), "Paint");
        QCOMPARE(editor.picture(), engineView(editor));
        editor.press("Ctrl+Z");
        QCOMPARE(editor.picture(), before);
    }

    void clickSelectsTheWall() {
        PreviewDriver editor;
        editor.clickAhead();
        QVERIFY(editor.workbench().drawing().selection() == std::set{kWallAhead});
        QCOMPARE(editor.status(), "7,2: Grey stone 1");
        QTest::mouseClick(&editor.preview(), Qt::LeftButton, Qt::ShiftModifier, {2, editor.preview().height() / 2});
        QCOMPARE(editor.workbench().drawing().selection().size(), 2U);
        QVERIFY(!editor.document().isModified());
    }

    void clickPaintsWithItsButtonsBrush() {
        PreviewDriver editor;
        editor.workbench().drawing().setBrush(Qt::LeftButton, {Plane::Walls, 12});
        editor.workbench().drawing().setBrush(Qt::RightButton, {Plane::Objects, 24});
        editor.choose("preview.paint");
        editor.clickAhead();
        editor.clickAhead(Qt::RightButton);
        QCOMPARE(editor.wallAt(kWallAhead), 12);
        QCOMPARE(editor.objectAt({6, 2}), 24);
        QCOMPARE(editor.document().undoStack().count(), 2);

        editor.press("Ctrl+Z");
        editor.clickAhead(Qt::RightButton, Qt::ControlModifier);
        QVERIFY(editor.workbench().drawing().brush(Qt::RightButton) == (Brush{Plane::Walls, 12}));
    }

    void keysFlyWhileTheyAreHeld() {
        PreviewDriver editor;
        editor.preview().setFocus();
        const QString tool = editor.workbench().activeTool()->objectName();
        QTest::keyPress(&editor.preview(), Qt::Key_W);
        QTRY_VERIFY(editor.camera().x > 2);
        QTest::keyRelease(&editor.preview(), Qt::Key_W);
        const Camera stopped = editor.camera();
        QTest::qWait(60);
        QVERIFY(editor.camera() == stopped);
        editor.press("D");
        QVERIFY(editor.camera().y > stopped.y);
        editor.press("Q");
        QVERIFY(editor.camera().degrees > 0);
        QCOMPARE(editor.workbench().activeTool()->objectName(), tool);
    }

    void mouseFliesWithoutPicking() {
        PreviewDriver editor;
        const Camera start = editor.camera();
        editor.dragBy(Qt::RightButton, {20, -20});
        QVERIFY(editor.camera().x > start.x && editor.camera().y > start.y && editor.camera().degrees == 0);
        editor.dragBy(Qt::LeftButton, {30, 0});
        QVERIFY(editor.camera().degrees < 0);
        QVERIFY(editor.workbench().drawing().selection().empty());

        QWheelEvent wheel({}, {}, {}, {0, 120 * 100}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&editor.preview(), &wheel);
        QVERIFY(editor.camera().x > 7 && editor.camera().x < 8);
        editor.choose("preview.start");
        QVERIFY(editor.camera() == start);
    }

    void looksFromThePointedTileAndMarksItOnTheMap() {
        PreviewDriver editor;
        const auto colourAtTile = [&] {
            editor.finishJobs();
            return editor.view().viewport()->grab().toImage().pixelColor(editor.view().positionOf({4, 3}));
        };
        const QColor floor = colourAtTile();
        editor.preview();
        editor.hover({4, 3});
        editor.press("Shift+F4");
        QVERIFY(editor.camera() == (Camera{4.5, 3.5, 0}));
        editor.hover({1, 1});
        QCOMPARE(colourAtTile(), QColor(Qt::white));
        editor.dockPanel("preview").dock().close();
        QCOMPARE(colourAtTile(), floor);
    }

    void texturesFlatsUnlessToldNotTo() {
        PreviewDriver editor;
        editor.document().apply(setTile(editor.map(), Plane::Flats, {4, 2}, 0x0604), "Paint");
        const QImage textured = editor.picture();
        QCOMPARE(textured, engineView(editor, true));
        editor.choose("preview.flats");
        QCOMPARE(editor.picture(), engineView(editor));
        QVERIFY(editor.picture() != textured);
    }

    void paintsAndPicksTheFloorOrCeilingThatIsClicked() {
        PreviewDriver editor;
        DrawingState& drawing = editor.workbench().drawing();
        drawing.setBrush(Qt::LeftButton, {.plane = Plane::Flats, .code = 6, .part = kFloorByte});
        editor.choose("preview.paint");
        const QImage before = editor.picture();
        const QPoint floor(before.width() * 2 / 3, before.height() - 4);
        const QPoint ceiling(floor.x(), 3);
        const auto click = [&](QPoint at, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers keys = {}) {
            QTest::mouseClick(&editor.preview(), button, keys, at);
        };
        const auto tilesWith = [&](Code cell) {
            return std::ranges::count(editor.map().plane(Plane::Flats).cells(), cell);
        };
        click(floor);
        QCOMPARE(tilesWith(0x0006), 1);
        QVERIFY(editor.picture().pixel(floor) != before.pixel(floor));
        QCOMPARE(editor.picture().pixel(ceiling), before.pixel(ceiling));
        click(ceiling);
        QCOMPARE(tilesWith(0x0606), 1);
        click(ceiling, Qt::RightButton, Qt::ControlModifier);
        QVERIFY(drawing.brush(Qt::RightButton) == (Brush{.plane = Plane::Flats, .code = 6, .part = kCeilingByte}));
        editor.press("Ctrl+Z");
        QCOMPARE(tilesWith(0x0006), 1);
    }

    void editsAtTheSizeOfTheMap() {
        PreviewDriver editor;
        DrawingState& drawing = editor.workbench().drawing();
        const QSize mapSize = editor.view().size();
        editor.hover(kWallAhead);
        editor.press("3");
        auto& view = EditorDriver::child<PreviewView>(editor.find<QWidget>("viewStage"));
        QTRY_VERIFY(view.width() >= mapSize.width() && view.height() > mapSize.height() - 10 &&
                    !editor.view().isVisible());
        QVERIFY(editor.camera() == (Camera{5.5, 2.5, 0}));
        const QPoint middle = view.rect().center();
        const QPoint floor(middle.x(), middle.y() + view.height() * 2 / 7 + 20);

        drawing.setBrush(Qt::LeftButton, {Plane::Walls, 12});
        QTest::mouseClick(&view, Qt::LeftButton, {}, middle);
        QCOMPARE(editor.wallAt(kWallAhead), 12);
        drawing.setBrush(Qt::LeftButton, {Plane::Objects, 30});
        QTest::mouseClick(&view, Qt::LeftButton, {}, floor);
        QCOMPARE(editor.objectAt({6, 2}), 30);
        QTest::mouseClick(&view, Qt::RightButton, Qt::ControlModifier, middle);
        QVERIFY(drawing.brush(Qt::RightButton) == (Brush{Plane::Objects, 30}));

        QMouseEvent move(QEvent::MouseMove, middle, middle, Qt::NoButton, {}, {});
        QApplication::sendEvent(&view, &move);
        QTRY_COMPARE(editor.find<QLabel>("pointedInView").text(), "6,2: Pillar");
        editor.screenshot("edit-in-3d");
        editor.press("Del");
        QCOMPARE(editor.objectAt({6, 2}), 0);
        QTest::mouseClick(&view, Qt::LeftButton, Qt::ShiftModifier, middle);
        QCOMPARE(editor.status(), "That wall is the border of the map.");
        QCOMPARE(editor.document().undoStack().count(), 3);
        editor.press("Esc");
        QVERIFY(!editor.action("preview.edit").isChecked());
        QTRY_VERIFY(editor.view().isVisible());
    }

    void givesWayToTheGame() {
        PreviewDriver editor;
        editor.press("3");
        QVERIFY(editor.action("preview.edit").isChecked());
        editor.press("F5");
        QVERIFY(!editor.find<QWidget>("viewStage").isVisible() && !editor.action("preview.edit").isChecked());
        editor.press("Esc");
        QVERIFY(editor.view().isVisible());
    }

    void keepsACameraForEachMap() {
        WW_NEED_DATA();
        EditorDriver editor(dataPath("data/shareware"));
        auto& preview = editor.panel<PreviewView>("preview");
        QTest::keyClick(&preview, Qt::Key_Left);
        const QImage first = preview.grab().toImage();
        editor.screenshot("preview");
        editor.workbench().goTo(editor.document().mapAt(1));
        QCOMPARE(preview.grab().toImage(), engineView(editor));
        QCOMPARE(std::fmod(editor.workbench().findChild<PreviewModel*>()->camera().degrees, 90), 0);
        editor.workbench().goTo(editor.document().mapAt(0));
        QCOMPARE(preview.grab().toImage(), first);
    }
};

WW_TEST(PreviewTest)
#include "preview_test.moc"
