#include "editor/maplist/map_list_view.h"
#include "tests/editor/support/editor_driver.h"
#include "tests/support/pixels.h"
#include "tests/support/sketch/sketch.h"
#include "tools/edit/whole_map.h"

#include <QApplication>
#include <QDialog>
#include <QDropEvent>
#include <QLabel>
#include <QMimeData>
#include <QSpinBox>
#include <QToolButton>

namespace ww::test {

class MapListTest : public QObject {
    Q_OBJECT

    static Project threeMaps() {
        return projectOf({newMap(wolfenstein(), "A", 8, 8, 3), newMap(wolfenstein(), "B", 8, 8, 3),
                          newMap(wolfenstein(), "C", 8, 8, 3)});
    }

    /// The list as it reads, with the chosen row in brackets.
    static QString rowsOf(EditorDriver& editor) {
        const auto& list = editor.panel<MapListView>("maps");
        QStringList rows;
        for (int row = 0; row < list.count(); ++row) {
            const QString name =
                list.item(row)->data(MapListView::SlotNameRole).toString() + ' ' + list.item(row)->text();
            rows << (list.item(row)->isSelected() ? '[' + name + ']' : name);
        }
        return rows.join(", ");
    }

    static void clickRow(EditorDriver& editor, int row) {
        auto& list = editor.panel<MapListView>("maps");
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.item(row)).center());
    }

    static void typeInDialog(EditorDriver& editor, const QString& action, const QString& typed) {
        editor.withDialog([&] { editor.choose(action); },
                          [&](QDialog&) {
                              editor.type(typed);
                              editor.press("Return");
                          });
    }

private slots:
    void choosingARowShowsItsMap() {
        EditorDriver editor(threeMaps());
        clickRow(editor, 1);
        QCOMPARE(editor.window().windowTitle(), "B - Untitled - Wolfwright");
        editor.press("Ctrl+PgDown");
        QCOMPARE(rowsOf(editor), "E1M1 A, E1M2 B, [E1M3 C]");
    }

    void aNewMapIsSolidRoundOneSmallRoom() {
        EditorDriver editor(threeMaps());
        editor.withDialog([&] { editor.press("Ctrl+Shift+N"); },
                          [&](QDialog&) {
                              for (int side = 0; side < 2; ++side) {
                                  editor.press("Tab");
                                  editor.type("64");
                              }
                              editor.press("Return");
                          });
        QVERIFY(boundsOfRooms(editor.map(), wolfenstein()) == (TileRect{{28, 28}, {36, 36}}));
        QCOMPARE(editor.wallAt({32, 32}), 108);
        QCOMPARE(editor.objectAt({32, 32}), 19);
    }

    void movingUpClosesTheGapOfADeletedMap() {
        EditorDriver editor(threeMaps());
        const auto onward = [&] {
            return editor.find<MapListView>().item(0)->data(MapListView::OnwardRole).toString();
        };
        clickRow(editor, 1);
        editor.choose("map.delete");
        QVERIFY2(onward().endsWith("E1M2 (empty)"), qPrintable(onward()));
        editor.press("Alt+Up");
        QCOMPARE(rowsOf(editor), "E1M1 A, [E1M2 C]");
        QVERIFY(onward().endsWith("E1M2"));
    }

    void addsDuplicatesRenamesAndDeletesUndoably() {
        EditorDriver editor(threeMaps());
        typeInDialog(editor, "map.add", "<b>D&");
        QCOMPARE(rowsOf(editor), "E1M1 A, E1M2 B, E1M3 C, [E1M4 <b>D&]");
        clickRow(editor, 1);
        editor.choose("map.delete");
        QCOMPARE(rowsOf(editor), "E1M1 A, [E1M3 C], E1M4 <b>D&");
        clickRow(editor, 0);
        editor.press("Ctrl+Shift+D");
        typeInDialog(editor, "map.rename", "Copy");
        QCOMPARE(rowsOf(editor), "E1M1 A, [E1M2 Copy], E1M3 C, E1M4 <b>D&");
        for (int step = 0; step < 4; ++step)
            editor.press("Ctrl+Z");
        QVERIFY(editor.document().project().set().maps == threeMaps().set().maps);
        QCOMPARE(rowsOf(editor), "E1M1 A, [E1M2 B], E1M3 C");
    }

    void keepsTheLastMap() {
        EditorDriver editor(sketch({"###", "#@#", "###"}));
        QVERIFY(!editor.action("map.delete").isEnabled());
    }

    void reordersByKeyDropAndDialog() {
        EditorDriver editor(threeMaps());
        editor.press("Alt+Down");
        QCOMPARE(rowsOf(editor), "E1M1 B, [E1M2 A], E1M3 C");

        clickRow(editor, 2);
        auto& list = editor.panel<MapListView>("maps");
        const std::unique_ptr<QMimeData> dragged(list.model()->mimeData({list.currentIndex()}));
        QDragEnterEvent enter({20, 3}, Qt::CopyAction, dragged.get(), Qt::LeftButton, {});
        QDropEvent drop({20, 3}, Qt::CopyAction, dragged.get(), Qt::LeftButton, {});
        QApplication::sendEvent(list.viewport(), &enter);
        QApplication::sendEvent(list.viewport(), &drop);
        QCOMPARE(rowsOf(editor), "[E1M1 C], E1M2 B, E1M3 A");

        typeInDialog(editor, "map.moveTo", "E2M1");
        QCOMPARE(rowsOf(editor), "E1M2 B, E1M3 A, [E2M1 C]");
    }

    void resizesAroundAnAnchorAndWallsTheCut() {
        EditorDriver editor(threeMaps());
        const Map before = editor.map();
        editor.withDialog([&] { editor.choose("map.resize"); },
                          [&](QDialog& dialog) {
                              editor.type("12");
                              editor.press("Tab");
                              editor.type("6");
                              QTest::mouseClick(&EditorDriver::child<QToolButton>(dialog, "anchor2"), Qt::LeftButton);
                              editor.press("Return");
                          });
        QVERIFY(editor.map().tiles() == (TileRect{{0, 0}, {11, 5}}));
        QCOMPARE(editor.objectAt({8, 4}), 19);
        QCOMPARE(editor.wallAt({8, 5}), 1);
        QCOMPARE(editor.wallAt({1, 2}), 1);
        editor.press("Ctrl+Z");
        QVERIFY(editor.map() == before);
    }

    void refusesANameThatTheFileCannotHold() {
        EditorDriver editor(threeMaps());
        QString note;
        editor.withDialog([&] { editor.press("F2"); },
                          [&](QDialog& dialog) {
                              for (int letter = 0; letter < 12; ++letter)
                                  QTest::sendKeyEvent(QTest::Click, dialog.focusWidget(), Qt::Key_A, QString("Ж"), {});
                              editor.press("Return");
                              note = EditorDriver::child<QLabel>(dialog, "note").text();
                          });
        QVERIFY2(note.contains("24 bytes"), qPrintable(note));
        QVERIFY(!editor.document().isModified());
    }

    void showsWhatEachSlotGets() {
        WW_NEED_DATA();
        EditorDriver editor(dataPath("data/shareware"));
        const auto& list = editor.panel<MapListView>("maps");
        QCOMPARE(list.item(0)->data(MapListView::OnwardRole).toString(), "Par 1:30  →  E1M2");
        QCOMPARE(list.item(8)->data(MapListView::OnwardRole).toString(), "No par  →  victory");
        QCOMPARE(list.item(0)->data(MapListView::MusicRole).toString(), text(wolfenstein().musicNames.at(3)));
        QCOMPARE(list.item(0)->data(MapListView::CeilingRole).value<QColor>().red(), wolfenstein().palette[29].red);
        const QImage before = list.thumbnail(0);
        editor.document().apply(setTile(editor.map(), Plane::Walls, {60, 2}, 108), "Dig");
        const QRect dug = changedPart(before, list.thumbnail(0));
        QVERIFY(dug.contains(QPoint(60 * before.width() / 64, 2 * before.width() / 64)));
        QVERIFY(dug.width() <= 2 && dug.height() <= 2);
    }
};

WW_TEST(MapListTest)

}  // namespace ww::test

#include "map_list_test.moc"
