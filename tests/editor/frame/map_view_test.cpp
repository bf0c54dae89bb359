#include "tests/editor/support/editor_driver.h"
#include "tests/support/pixels.h"
#include "tests/support/sketch/sketch.h"
#include "tools/paint/map_painter.h"
#include "tools/paint/symbols.h"

#include <QApplication>
#include <QDialog>
#include <QLabel>
#include <QPainter>
#include <QWheelEvent>

namespace ww::test {

class MapViewTest : public QObject {
    Q_OBJECT

    struct LoggingTool final : MapTool {
        QStringList log;

        void note(const char* what, const ToolEvent& event) {
            log << QString("%1 %2,%3").arg(what).arg(event.tile.x).arg(event.tile.y);
        }
        void press(const ToolEvent& event) override { note("press", event); }
        void drag(const ToolEvent& event) override { note("drag", event); }
        void release(const ToolEvent& event) override { note("release", event); }
        void cancel() override { log << "cancel"; }
    };

    static std::shared_ptr<LoggingTool> useLoggingTool(EditorDriver& editor) {
        auto tool = std::make_shared<LoggingTool>();
        editor.workbench().addTool({.id = "tool.logging", .text = "Logging"}, tool)->trigger();
        return tool;
    }

    static void turnWheel(MapView& view, QPoint at, int eighths) {
        QWheelEvent event(at, view.viewport()->mapToGlobal(at), {}, {0, eighths}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(view.viewport(), &event);
    }

    /// A tile as the map is painted, without overlays.
    static QImage paintedTile(EditorDriver& editor, TilePos pos) {
        Document& document = editor.document();
        return renderMap(editor.map(), document.pictures(), 32, editor.view().look(), {}, document.skill())
            .copy(pos.x * 32, pos.y * 32, 32, 32);
    }

    static QImage shownTile(EditorDriver& editor, TilePos pos) {
        return editor.view().viewport()->grab(editor.view().mapGeometry().rectOf(pos).toRect()).toImage();
    }

private slots:
    void wheelZoomsAtThePointer() {
        EditorDriver editor;
        const int fitted = editor.view().tileSize();
        const QPoint at = editor.view().positionOf({20, 40});
        for (int half = 0; half < 8; ++half)
            turnWheel(editor.view(), at, 60);
        QVERIFY(editor.view().tileSize() > fitted);
        QVERIFY(editor.view().mapGeometry().tileAt(at) == (TilePos{20, 40}));
        editor.press("Ctrl+0");
        QCOMPARE(editor.view().tileSize(), fitted);
        editor.press("Ctrl+-");
        QVERIFY(editor.view().tileSize() < fitted);
        editor.press("Ctrl+=");
        editor.press("Ctrl+=");
        QVERIFY(editor.view().tileSize() > fitted);
    }

    void fitsTheRoomsOfAMostlySolidMap() {
        Map map = Map::blank("Corner", 64, 64, 3);
        const TileRect room{{40, 3}, {60, 12}};
        for (const TilePos pos : map.tiles())
            map.set(Plane::Walls, pos, room.contains(pos) ? 108 : 1);
        EditorDriver editor(map);
        const int wholeMap = editor.view().tileSize();
        editor.press("Ctrl+9");
        QVERIFY(editor.view().tileSize() >= 2 * wholeMap);
        QVERIFY(QRectF(editor.view().viewport()->rect()).contains(editor.view().mapGeometry().rectOf(room.grown(1))));
    }

    void pans_data() {
        QTest::addColumn<Qt::MouseButton>("button");
        QTest::newRow("middle button") << Qt::MiddleButton;
        QTest::newRow("space") << Qt::LeftButton;
    }

    void pans() {
        QFETCH(Qt::MouseButton, button);
        EditorDriver editor;
        const auto tool = useLoggingTool(editor);
        const QPoint target = editor.view().positionOf({25, 33});
        if (button == Qt::LeftButton)
            QTest::keyPress(&editor.view(), Qt::Key_Space);
        editor.mouseDown({20, 30}, button);
        editor.hover({25, 33});
        QCOMPARE(editor.view().positionOf({20, 30}), target);
        QVERIFY(tool->log.isEmpty());
    }

    void toolGetsWholeGestures() {
        EditorDriver editor;
        const auto tool = useLoggingTool(editor);
        editor.drag({{3, 4}, {5, 6}});
        editor.mouseDown({7, 7});
        editor.press("Esc");
        editor.mouseUp({7, 7});
        QCOMPARE(tool->log, QStringList({"press 3,4", "drag 5,6", "release 5,6", "press 7,7", "cancel"}));
    }

    void statusBarNamesTheTileAndFollowsUndo() {
        EditorDriver editor(sketch({"#####", "#@.$#", "#####"}));
        const auto& status = editor.find<QLabel>("tileStatus");
        editor.hover({2, 1});
        QCOMPARE(status.text(), "2,1  |  108 Area 1");
        editor.document().apply(setTile(editor.map(), Plane::Objects, {2, 1}, 49), "Place a clip");
        QCOMPARE(status.text(), "2,1  |  108 Area 1  |  49 Clip");
        QCOMPARE(editor.action("edit.undo").text(), "&Undo place a clip");
        editor.press("Ctrl+Z");
        QCOMPARE(status.text(), "2,1  |  108 Area 1");
        editor.press("Ctrl+Y");
        QCOMPARE(editor.objectAt({2, 1}), 49);
    }

    void showsOneSkillAtATime() {
        Map map = sketch({"#######", "#.....#", "#######"});
        map.set(Plane::Objects, {2, 1}, 180);
        EditorDriver editor(map);
        QImage guardOnFloor = paintedTile(editor, {3, 1});
        QPainter(&guardOnFloor).drawImage(0, 0, editor.document().pictures().object(180, 32));
        QCOMPARE(paintedTile(editor, {2, 1}), guardOnFloor);
        editor.press("Alt+3");
        QCOMPARE(editor.document().skill(), 2);
        QCOMPARE(paintedTile(editor, {2, 1}), paintedTile(editor, {3, 1}));
        const QImage easier = shownTile(editor, {2, 1});
        editor.document().apply(setTile(editor.map(), Plane::Objects, {2, 1}, 0), "Erase");
        editor.finishJobs();
        QCOMPARE(easier, shownTile(editor, {2, 1}));
    }

    void labelsCodesWithNoArtOrDefinition() {
        EditorDriver editor;
        TilePictures& pictures = editor.document().pictures();
        // Drawing the label over itself changes only the soft edges of its strokes.
        const auto bears = [](const QImage& picture, const QRectF& box, const QString& label) {
            QImage relabelled = picture;
            QPainter painter(&relabelled);
            painter.setRenderHint(QPainter::Antialiasing);
            painter.scale(picture.width(), picture.height());
            drawFittedText(painter, box, label);
            painter.end();
            const auto isNew = [&](int x, int y) {
                return colourDistance(picture.pixel(x, y), relabelled.pixel(x, y)) > 150;
            };
            return partWhere(picture, isNew).isEmpty();
        };
        const QRectF middle(0.14, 0.33, 0.72, 0.34);
        const QRectF corner(0.52, 0.72, 0.44, 0.24);
        QVERIFY(bears(pictures.tile(700, 100), middle, "700") && !bears(pictures.tile(700, 100), middle, "701"));
        QVERIFY(bears(pictures.object(700, 100), middle, "700") && !bears(pictures.object(700, 100), middle, "701"));
        TilePictures withNoArt{GameArt(wolfenstein())};
        QVERIFY(bears(withNoArt.object(23, 100), corner, "23") && !bears(withNoArt.object(23, 100), corner, "27"));
    }

    void switchesBetweenTexturesAndSymbols() {
        WW_NEED_DATA();
        EditorDriver editor(dataPath("data/shareware"));
        editor.choose("view.grid");
        editor.view().setTileSize(64);
        editor.view().centreOn({0, 20});
        const GameArt& art = editor.document().art();
        const QImage texture = toQImage(art.tile(editor.wallAt({0, 20})).image, art.palette());
        QCOMPARE(shownTile(editor, {0, 20}), texture);
        editor.press("Ctrl+T");
        QCOMPARE(shownTile(editor, {0, 20}),
                 editor.document().pictures().tile(editor.wallAt({0, 20}), 64, MapLook::Symbols));
    }

    void leavesNoSeamsAtAFractionalScale() {
        constexpr int kPixels = 14;
        constexpr double kScale = 1.25;
        const Map map = sketch({"#"}, 64);
        TilePictures pictures{GameArt(wolfenstein())};
        QImage screen(1000, 1000, QImage::Format_RGB32);
        screen.setDevicePixelRatio(kScale);
        screen.fill(Qt::magenta);
        QPainter painter(&screen);
        painter.translate(2, 82);  // As for a widget that begins halfway through a device pixel.
        paintMap({painter, map, wolfenstein(), {kPixels / kScale, QPointF(0, 1) / kScale}, map.tiles()}, pictures,
                 MapLook::Textures);
        for (int y = 105; y < 64 * kPixels; ++y)
            QVERIFY2(screen.pixelColor(100, y) != Qt::magenta, qPrintable(QString("row %1").arg(y)));
    }

    void goesToATile() {
        EditorDriver editor;
        editor.view().setTileSize(64);
        editor.withDialog([&] { editor.press("Ctrl+G"); },
                          [&](QDialog&) {
                              editor.type("5, 50");
                              editor.press("Return");
                          });
        QVERIFY(editor.view().viewport()->rect().contains(editor.view().positionOf({5, 50})));
    }
};

WW_TEST(MapViewTest)

}  // namespace ww::test

#include "map_view_test.moc"
