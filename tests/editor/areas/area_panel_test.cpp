#include "editor/areas/area_focus.h"
#include "editor/areas/area_graph.h"
#include "editor/areas/area_matrix.h"
#include "tests/editor/support/editor_driver.h"
#include "tests/support/sketch/sketch.h"

#include <QLabel>
#include <QToolButton>
#include <QTreeWidget>

using namespace ww;
using namespace ww::test;

class AreaPanelTest : public QObject {
    Q_OBJECT

private slots:
    void listsEveryArea() {
        EditorDriver editor(m_map);
        auto& list = editor.panel<QTreeWidget>("areas", "areaList");
        QTRY_COMPARE(list.topLevelItemCount(), 37);
        QCOMPARE(rowOf(list, 1), "1 (×2)|4|2|0");
        QCOMPARE(rowOf(list, 2), "2|3|2|1");
        QCOMPARE(rowOf(list, 3), "3|free||");
        QCOMPARE(editor.find<QLabel>("areaTotals").text(), "2 used, 35 free");
    }

    void highlightsTheSelectedArea() {
        EditorDriver editor(m_map);
        auto& list = editor.panel<QTreeWidget>("areas", "areaList");
        QTRY_COMPARE(list.topLevelItemCount(), 37);
        const int other = lightnessAt(editor, {9, 1});
        const int own = lightnessAt(editor, {5, 1});
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.topLevelItem(2)).center());
        QVERIFY(lightnessAt(editor, {9, 1}) < other);
        QCOMPARE(lightnessAt(editor, {5, 1}), own);
        list.setFocus();
        editor.press("Esc");
        QCOMPARE(lightnessAt(editor, {9, 1}), other);
    }

    void paintsWithAnActivatedArea() {
        EditorDriver editor(m_map);
        auto& list = editor.panel<QTreeWidget>("areas", "areaList");
        QTRY_COMPARE(list.topLevelItemCount(), 37);
        list.setFocus();
        list.setCurrentItem(list.topLevelItem(5));
        editor.press("Return");
        QCOMPARE(editor.workbench().drawing().brush(Qt::LeftButton).code, 112);
    }

    void assignsFloorCodesAsOneStep() {
        EditorDriver editor(sketch({"##########", "#@1|11|11#", "##########"}, 16));
        auto& list = editor.panel<QTreeWidget>("areas", "areaList");
        QTest::mouseClick(&editor.find<QToolButton>("assignCodes"), Qt::LeftButton);
        QCOMPARE(editor.status(), "Rooms given a new floor code: 2.");
        QTRY_COMPARE(rowOf(list, 3), "3|2|1|0");
        editor.press("Ctrl+K");
        QCOMPARE(editor.status(), "The floor codes need no change.");
        editor.press("Ctrl+Z");
        QTRY_COMPARE(rowOf(list, 3), "3|free||");
    }

    void partsSharedCodesOnlyWhenAsked() {
        EditorDriver editor(m_map);
        editor.press("Ctrl+K");
        QCOMPARE(editor.wallAt({8, 1}), 108);
        editor.choose("map.separateFloorCodes");
        QCOMPARE(editor.wallAt({8, 1}), 110);
    }

    void selectsFromTheGraphAndTheMatrix() {
        EditorDriver editor(m_map);
        auto& graph = editor.panel<AreaGraph>("connections");
        auto& matrix = editor.find<AreaMatrix>();
        const AreaFocus& focus = *editor.workbench().findChild<AreaFocus*>();
        QTRY_VERIFY(graph.hitAt(graph.positionOf(1)).tip.contains("2 rooms share this code"));
        QTest::mouseClick(&graph, Qt::LeftButton, {}, graph.positionOf(2));
        QCOMPARE(focus.selected(), (std::set{2}));
        QTest::mouseClick(&matrix, Qt::LeftButton, {}, matrix.positionOf(1, 2));
        QCOMPARE(focus.selected(), (std::set{1, 2}));
        QCOMPARE(matrix.hitAt(matrix.positionOf(2, 1)).tip,
                 "Door at 3,1 joins areas 1 and 2\nDoor at 7,1 joins areas 2 and 1, with a gold lock");
        editor.choose("panel.connections");
        QTRY_VERIFY(focus.selected().empty());
    }

private:
    static QString rowOf(const QTreeWidget& list, int area) {
        QStringList cells;
        for (int column = 0; column < list.columnCount() && area < list.topLevelItemCount(); ++column)
            cells << list.topLevelItem(area)->text(column);
        return cells.join('|');
    }

    static int lightnessAt(EditorDriver& editor, TilePos tile) {
        const QPoint offMiddle = editor.view().mapGeometry().pointAt({tile.x + 0.5, tile.y + 0.85}).toPoint();
        editor.finishJobs();
        return editor.view().viewport()->grab().toImage().pixelColor(offMiddle).lightness();
    }

    const Map m_map = sketch({"###########", "#@1|22G!11#", "###########"}, 16);
};

WW_TEST(AreaPanelTest)
#include "area_panel_test.moc"
