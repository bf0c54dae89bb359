#include "editor/overlays/legend_box.h"
#include "tests/editor/support/editor_driver.h"
#include "tests/support/pixels.h"
#include "tests/support/sketch/sketch.h"
#include "tools/edit/edit.h"
#include "tools/paint/area_style.h"
#include "tools/paint/marks.h"
#include "tools/paint/symbols.h"

#include <QComboBox>
#include <QDockWidget>

using namespace ww;
using namespace ww::test;

class OverlaysTest : public QObject {
    Q_OBJECT

private slots:
    void togglesWithItsLegend_data() {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("legend");
        QTest::addColumn<TilePos>("tile");
        QTest::addColumn<QRgb>("colour");
        QTest::addColumn<int>("tolerance");
        QTest::newRow("areas") << "Alt+5" << "Areas" << TilePos{2, 2}
                               << blend(kFloorColour, areaTint(1).rgb(), areaTint(1).alphaF()) << 2;
        QTest::newRow("doors") << "Alt+6" << "Door links" << TilePos{4, 1} << areaColour(2).lighter(115).rgb() << 0;
        QTest::newRow("ambush") << "Alt+7" << "Ambushes" << TilePos{3, 2} << QRgb{0x17324a} << 0;
        QTest::newRow("patrols") << "Alt+8" << "Patrols" << TilePos{8, 1} << kMarkCaution << 0;
        QTest::newRow("shared") << "Alt+9" << "Shared codes" << TilePos{10, 1} << areaColour(1).lighter(140).rgb() << 0;
    }

    void togglesWithItsLegend() {
        QFETCH(QString, keys);
        QFETCH(QString, legend);
        QFETCH(TilePos, tile);
        QFETCH(QRgb, colour);
        QFETCH(int, tolerance);
        EditorDriver editor(m_map);
        const QImage before = pictureOf(editor, tile);
        const bool wasListed = legendTitles(editor).contains(legend);
        QCOMPARE(shows(before, colour, tolerance), wasListed);
        editor.press(keys);
        QCOMPARE(shows(pictureOf(editor, tile), colour, tolerance), !wasListed);
        QCOMPARE(legendTitles(editor).contains(legend), !wasListed);
        editor.press(keys);
        QCOMPARE(pictureOf(editor, tile), before);
    }

    void hasAPresetForEachTask() {
        EditorDriver editor(m_map);
        const auto& box = editor.find<QComboBox>("overlayPreset");
        QCOMPARE(box.currentText(), "Building");
        editor.press("Ctrl+2");
        QCOMPARE(legendTitles(editor), (QStringList{"Areas", "Shared codes", "Door links", "Ambushes"}));
        editor.press("Ctrl+4");
        QCOMPARE(legendTitles(editor), (QStringList{"Landmarks", "Progress"}));
        QCOMPARE(box.currentText(), "Progress");
        editor.press("Alt+5");
        QCOMPARE(box.currentIndex(), -1);
        editor.choose("preset.art");
        QVERIFY(legendTitles(editor).isEmpty() && !editor.action("overlay.problems").isChecked());
        editor.choose("overlay.landmarks");
        QVERIFY(shows(pictureOf(editor, {4, 1}), keyColour(kGoldKey)));
    }

    void drawsBoldSymbolsFromAfarAndKeepsThemApart() {
        Map map = sketch({"#"}, 64);
        for (const TilePos tile : TileRect{{20, 20}, {40, 40}})
            map.set(Plane::Walls, tile, 108);
        // A key between two guards, where the room's number would go.
        for (const auto& [x, code] : {std::pair<int, Code>{29, 108}, {30, 43}, {31, 108}})
            map.set(Plane::Objects, {x, 30}, code);
        EditorDriver editor(map);
        QVERIFY(editor.view().tileSize() >= 9 && editor.view().tileSize() < kLeastTileForDetail);
        const QImage view = editor.view().viewport()->grab().toImage();
        for (const int x : {29, 31})
            QCOMPARE(view.pixel(editor.view().positionOf({x, 30})) & RGB_MASK, kMarkEnemy);
        const QImage room = view.copy(editor.view().mapGeometry().rectOf(TileRect{{20, 20}, {40, 40}}).toRect());
        QVERIFY(partWhere(room, [&](int x, int y) {
                    return colourDistance(room.pixel(x, y), keyColour(kGoldKey)) < 30;
                }).width() >= 16);
        const QRect drawn = editor.view().mapGeometry().rectOf(map.tiles()).toRect();
        QVERIFY(!drawn.intersects(editor.find<LegendBox>().geometry()));
    }

    void floorSwatchesMatchTheMap() {
        EditorDriver editor(m_map);
        const QImage swatch = editor.document().pictures().swatch(Plane::Walls, 108, 32);
        QVERIFY(colourDistance(swatch.pixel(3, 3), pictureOf(editor, {1, 2}).pixel(3, 3)) <= 2);
    }

    void givesTheMapTheRoom() {
        EditorDriver editor(m_map);
        const int width = editor.view().width();
        QVERIFY(editor.dockPanel("inspector").dock().isHidden() && editor.dockPanel("problems").dock().isHidden());
        editor.press("M");
        editor.click({3, 2});
        QTRY_VERIFY(editor.dockPanel("inspector").isInView());
        QCOMPARE(editor.view().width(), width);
        editor.press("Esc");
        QVERIFY(editor.dockPanel("inspector").dock().isHidden());

        editor.press("Tab");
        QTRY_VERIFY(editor.view().width() > 1300);
        editor.click({3, 2});
        QVERIFY(editor.dockPanel("inspector").dock().isHidden());
        editor.press("Tab");
        QTRY_COMPARE(editor.view().width(), width);
        editor.press("/");
        editor.press("Tab");
        QVERIFY(editor.dockPanel("maps").isInView());
    }

    void hidesTheLegend() {
        EditorDriver editor(m_map);
        QVERIFY(editor.find<LegendBox>().isVisible());
        editor.choose("overlay.legend");
        QVERIFY(!editor.find<LegendBox>().isVisible());
    }

    void fadesTheLegendUnderThePointer() {
        EditorDriver editor(m_map);
        editor.view().setTileSize(48);
        const TilePos underLegend =
            editor.view().mapGeometry().tileAt(editor.find<LegendBox>().geometry().topRight() + QPoint(-24, 24));
        editor.hover(underLegend);
        QVERIFY(!editor.find<LegendBox>().isEnabled());
        editor.hover(underLegend + TilePos{4, 0});
        QVERIFY(editor.find<LegendBox>().isEnabled());
    }

    void followsAnEditAndItsUndo_data() {
        QTest::addColumn<TilePos>("edited");
        QTest::addColumn<Plane>("plane");
        QTest::addColumn<int>("code");
        QTest::addColumn<TilePos>("watched");
        QTest::newRow("a door's far area") << TilePos{5, 1} << Plane::Walls << 115 << TilePos{4, 1};
        QTest::newRow("a route cut short") << TilePos{8, 1} << Plane::Objects << 58 << TilePos{7, 2};
    }

    void followsAnEditAndItsUndo() {
        QFETCH(TilePos, edited);
        QFETCH(Plane, plane);
        QFETCH(int, code);
        QFETCH(TilePos, watched);
        const QImage openedSo = [&] {
            Map map = m_map;
            map.set(plane, edited, static_cast<Code>(code));
            EditorDriver fresh(map);
            fresh.press("Alt+6");
            return pictureOf(fresh, watched);
        }();
        EditorDriver editor(m_map);
        editor.press("Alt+6");
        const QImage before = pictureOf(editor, watched);
        editor.document().apply(setTile(editor.map(), plane, edited, static_cast<Code>(code)), "Edit");
        QVERIFY2(openedSo != before, "The row must watch a tile that the edit changes.");
        QCOMPARE(pictureOf(editor, watched), openedSo);
        editor.press("Ctrl+Z");
        QCOMPARE(pictureOf(editor, watched), before);
    }

private:
    static QImage pictureOf(EditorDriver& editor, TilePos tile) {
        editor.finishJobs();
        return editor.view().viewport()->grab(editor.view().mapGeometry().rectOf(tile).toRect()).toImage();
    }

    static QStringList legendTitles(EditorDriver& editor) {
        QStringList titles;
        for (const Legend& legend : editor.find<LegendBox>().legends())
            titles << legend.title;
        return titles;
    }

    // clang-format off
    const Map m_map = sketch({"##############",
                              "#@11!2g22v#11#",
                              "#11A#^222<#11#",
                              "##############"}, 16);
    // clang-format on
};

WW_TEST(OverlaysTest)
#include "overlays_test.moc"
