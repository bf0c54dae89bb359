#include "tests/editor/drawing/drawing_driver.h"

#include <QClipboard>

using namespace ww;
using namespace ww::test;

class SelectionTest : public QObject {
    Q_OBJECT

private slots:
    void aRectangleSelectsAddsAndTakesAway() {
        DrawingDriver editor(sketch({"....", "...."}));
        editor.press("M");
        editor.drag({{0, 0}, {1, 1}});
        editor.click({3, 0}, Qt::LeftButton, Qt::ShiftModifier);
        editor.drag({{0, 1}, {3, 1}}, Qt::RightButton);
        QCOMPARE(editor.selection(), (TileSelection{{0, 0}, {1, 0}, {3, 0}}));
        editor.press("Esc");
        QVERIFY(editor.selection().empty());
        editor.press("Ctrl+A");
        QCOMPARE(editor.selection().size(), 8U);
        editor.press("Ctrl+Shift+A");
        QVERIFY(editor.selection().empty() && !editor.action("edit.copy").isEnabled());
    }

    void theWandTakesAPatchSameTileTakesAllAndDoubleClickARoom() {
        DrawingDriver editor(sketch({"#2a#2o#", "#######", "#######"}));
        editor.press("W");
        editor.click({1, 0});
        QCOMPARE(editor.selection(), (TileSelection{{1, 0}, {2, 0}}));
        editor.press("S");
        editor.click({4, 0});
        QCOMPARE(editor.selection(), (TileSelection{{1, 0}, {4, 0}, {5, 0}}));
        editor.press("M");
        editor.doubleClick({1, 0});
        QCOMPARE(boundsOf(editor.selection()), (TileRect{{0, 0}, {3, 1}}));
    }

    void movingAgainUncoversWhatAMoveHid() {
        const Map start = sketch({"#2|#$o###"});
        DrawingDriver editor(start);
        editor.press("M");
        editor.drag({{1, 0}, {2, 0}});
        editor.drag({{1, 0}, {4, 0}});
        QCOMPARE(editor.map(), sketch({"####2|###"}));
        editor.press("Right");
        editor.press("Right");
        QCOMPARE(editor.map(), sketch({"####$o2|#"}));
        for (int step = 0; step < 3; ++step)
            editor.press("Ctrl+Z");
        QCOMPARE(editor.map(), start);
        QCOMPARE(editor.selection(), (TileSelection{{1, 0}, {2, 0}}));
    }

    void altDragDuplicatesAndEscapeCancels() {
        DrawingDriver editor(sketch({"2G222"}));
        editor.press("M");
        editor.click({1, 0});
        editor.mouseDown({1, 0});
        editor.hover({2, 0});
        editor.press("Esc");
        editor.mouseUp({2, 0});
        editor.drag({{1, 0}, {4, 0}}, Qt::LeftButton, Qt::AltModifier);
        QCOMPARE(editor.map(), sketch({"2G22G"}));
    }

    void turningTakesDoorsAndArrowsAlong() {
        const Map start = sketch({"#X#", ">|e", "###"});
        DrawingDriver editor(start);
        editor.press("M");
        editor.drag({{0, 1}, {2, 1}});
        editor.press("Z");
        QCOMPARE(editor.map(), sketch({"#v#", "#-#", "#c#"}));
        editor.press("Y");
        QCOMPARE(editor.map(), sketch({"#e#", "#-#", "#^#"}));
        editor.press("Y");
        editor.press("Shift+Z");
        QCOMPARE(editor.map(), start);
        editor.press("X");
        QCOMPARE(editor.map(), sketch({"#X#", "q|<", "###"}));
    }

    void cutAndPasteCrossMaps() {
        DrawingDriver editor(projectOf({sketch({"#2|#"}), sketch({"####"})}));
        editor.press("M");
        editor.drag({{1, 0}, {2, 0}});
        editor.press("Ctrl+X");
        QCOMPARE(editor.map(), sketch({"####"}));
        editor.press("Ctrl+PgDown");
        editor.press("Ctrl+V");
        editor.press("X");
        editor.click({3, 0});
        QCOMPARE(editor.document().currentSlot(), 1);
        QCOMPARE(editor.map(), sketch({"##|2"}));
        editor.press("Left");
        QCOMPARE(editor.map(), sketch({"#|2#"}));
    }

    void aCopyReachesAnotherEditorAsText() {
        {
            DrawingDriver first(sketch({"2A|"}));
            first.press("Ctrl+A");
            first.press("Ctrl+C");
        }
        QVERIFY(
            QGuiApplication::clipboard()->text().startsWith("wolfwright-stamp 1\nsize 3 1\nplane 0\n109 106  90\n"));
        DrawingDriver second(sketch({"###"}));
        second.press("Ctrl+V");
        second.click({0, 0});
        QCOMPARE(second.map(), sketch({"2A|"}));
    }

    void pastingSomethingElseSaysWhy() {
        DrawingDriver editor(sketch({"###"}));
        QGuiApplication::clipboard()->setText("Achtung");
        editor.press("Ctrl+V");
        QCOMPARE(editor.status(), "The clipboard holds no piece of a map.");
        QGuiApplication::clipboard()->setText("wolfwright-stamp 9");
        editor.press("Ctrl+V");
        QCOMPARE(editor.prompts().errors,
                 QStringList{"Nothing could be pasted. The clipboard: version 9 needs a newer Wolfwright"});
        QCOMPARE(editor.workbench().activeTool()->objectName(), "tool.pencil");
    }

    void deleteCanKeepToOnePlane() {
        DrawingDriver editor(sketch({"2o|2$"}));
        editor.press("M");
        editor.drag({{0, 0}, {3, 0}});
        DrawingDriver::pick(editor.find<QComboBox>("selectedPlane"), "Objects");
        editor.press("Del");
        QCOMPARE(editor.map(), sketch({"22|2$"}));
    }

    void theStampToolRepeatsTheSelection() {
        DrawingDriver editor(sketch({"X22222"}));
        editor.press("M");
        editor.click({0, 0});
        editor.press("V");
        editor.click({2, 0});
        editor.click({4, 0});
        QCOMPARE(editor.map(), sketch({"X2X2X2"}));
        editor.press("Esc");
        QCOMPARE(editor.workbench().activeTool()->objectName(), "tool.select");
    }

    void aSavedStampOutlivesTheEditor() {
        {
            DrawingDriver first(sketch({"2|3"}));
            first.press("Ctrl+A");
            first.press("Ctrl+Shift+C");
            first.type("Doorway");
            first.press("Return");
            QCoreApplication::processEvents();
        }
        DrawingDriver editor(projectOf({sketch({"###"})}), EditorDriver::Memory::Kept);
        auto& stamps = editor.panel<QListWidget>("stamps", "stamps");
        DrawingDriver::clickItem(stamps, "Doorway");
        editor.click({1, 0});
        QCOMPARE(editor.map(), sketch({"2|3"}));

        editor.clickButton("stamps", "renameStamp");
        editor.type("a/b");
        editor.press("Return");
        QTRY_VERIFY(editor.status().startsWith("A stamp's name"));
        QCOMPARE(stamps.item(0)->text(), "Doorway");
        editor.prompts().willAnswer("Delete");
        editor.clickButton("stamps", "deleteStamp");
        QCOMPARE(stamps.count(), 0);
    }
};

WW_TEST(SelectionTest)
#include "selection_test.moc"
