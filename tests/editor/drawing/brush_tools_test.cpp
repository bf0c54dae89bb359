#include "tests/editor/drawing/drawing_driver.h"
#include "tests/support/pixels.h"

using namespace ww;
using namespace ww::test;

class BrushToolsTest : public QObject {
    Q_OBJECT

private slots:
    void eachButtonPaintsItsOwnTileAndAStrokeIsOneStep() {
        const Map start = sketch({"22222", "22222"});
        DrawingDriver editor(start);
        editor.workbench().drawing().setBrush(Qt::RightButton, {Plane::Walls, 108});
        editor.drag({{0, 0}, {4, 0}});
        editor.click({2, 0}, Qt::RightButton);
        QCOMPARE(editor.map(), sketch({"##1##", "22222"}));
        editor.press("Ctrl+Z");
        editor.press("Ctrl+Z");
        QCOMPARE(editor.map(), start);
        editor.press("Q");
        editor.click({0, 1});
        editor.click({4, 1}, Qt::LeftButton, Qt::ShiftModifier);
        QCOMPARE(editor.map(), sketch({"22222", "11111"}));
    }

    void ctrlClickAndThePickerPickForTheirButton() {
        const Map start = sketch({"2A!o"});
        DrawingDriver editor(start);
        editor.click({1, 0}, Qt::LeftButton, Qt::ControlModifier);
        editor.click({2, 0}, Qt::RightButton, Qt::ControlModifier);
        QCOMPARE(editor.brush(), (Brush{Plane::Objects, 110, true}));
        QCOMPARE(editor.brush(Qt::RightButton), (Brush{Plane::Walls, 92}));
        editor.press("I");
        editor.click({3, 0}, Qt::RightButton);
        editor.click({3, 0}, Qt::LeftButton, Qt::ShiftModifier);
        QCOMPARE(editor.brush(Qt::RightButton), (Brush{Plane::Objects, 58}));
        QCOMPARE(editor.brush(), (Brush{Plane::Walls, 108}));
        QCOMPARE(editor.map(), start);
    }

    void hoveringShowsAGhostAndChangesNothing() {
        DrawingDriver editor(sketch({"22222", "22222"}));
        editor.press("F");
        const QImage before = editor.tilePicture({4, 1});
        editor.hover({0, 0});
        const QImage ghost = editor.tilePicture({4, 1});
        const QImage wall = editor.document().pictures().tile(editor.brush().code, editor.view().tileSize());
        const auto isOff = [&](int x, int y) {
            return colourDistance(ghost.pixel(x, y), blend(before.pixel(x, y), wall.pixel(x + 4, y + 4), 0.75)) > 2;
        };
        QCOMPARE(partWhere(ghost, isOff), QRect());
        QVERIFY(!editor.document().isModified());
    }

    void aLineFollowsThePointerAndEscapeDropsIt() {
        const Map start = sketch({".....", ".....", "....."});
        DrawingDriver editor(start);
        editor.press("L");
        editor.mouseDown({0, 0});
        editor.hover({0, 2});
        QCOMPARE(editor.map(), sketch({"#....", "#....", "#...."}));
        editor.press("Esc");
        editor.mouseUp({0, 2});
        QCOMPARE(editor.map(), start);
        editor.drag({{0, 0}, {0, 2}, {4, 1}}, Qt::LeftButton, Qt::ShiftModifier);
        QCOMPARE(editor.map(), sketch({"#####", ".....", "....."}));
    }

    void aRectangleIsFilledOrWithShiftHollow() {
        DrawingDriver editor(sketch({"222222", "222222", "222222"}));
        editor.press("R");
        editor.workbench().drawing().setBrush(Qt::RightButton, {Plane::Walls, 108});
        editor.drag({{2, 2}, {0, 0}}, Qt::LeftButton, Qt::ShiftModifier);
        editor.drag({{3, 0}, {5, 2}}, Qt::RightButton);
        QCOMPARE(editor.map(), sketch({"###111", "#2#111", "###111"}));
    }

    void twoRoomsGetTheirOwnCodesAndADoorFitsBetween() {
        DrawingDriver editor(sketch({"    ", "    ", "    ", "    ", "    "}));
        editor.press("O");
        editor.drag({{0, 0}, {3, 2}});
        editor.drag({{0, 2}, {3, 4}});
        editor.paintWith("90");
        editor.click({1, 2});
        QCOMPARE(editor.map(), sketch({"####", "#11#", "#-##", "#22#", "####"}));
    }

    void fillTakesAPatchEveryLikeTileOrTheSelection() {
        DrawingDriver editor(sketch({"22|22|333"}));
        editor.press("F");
        editor.workbench().drawing().setBrush(Qt::RightButton, {Plane::Walls, 108});
        editor.click({0, 0}, Qt::RightButton);
        QCOMPARE(editor.map(), sketch({"11|22|333"}));
        editor.press("Ctrl+Z");
        editor.click({0, 0}, Qt::RightButton, Qt::ShiftModifier);
        editor.press("M");
        editor.drag({{7, 0}, {8, 0}});
        editor.press("F");
        editor.click({8, 0}, Qt::RightButton);
        QCOMPARE(editor.map(), sketch({"11|11|311"}));
    }

    void theEraserTakesObjectsOrWallsByWhereItStarts() {
        DrawingDriver editor(sketch({"2o#2A2", "2$2222"}));
        editor.press("E");
        editor.drag({{0, 0}, {5, 0}});
        QCOMPARE(editor.map(), sketch({"22#222", "2$2222"}));
        editor.click({2, 0});
        editor.drag({{0, 0}, {5, 1}}, Qt::RightButton);
        QCOMPARE(editor.map(), sketch({"222222", "222222"}));
    }

    void bracketsSizeTheBrush() {
        DrawingDriver editor(sketch({"....", "....", "...."}));
        for (const char* key : {"]", "]", "]", "["})
            editor.press(key);
        editor.click({1, 1});
        QCOMPARE(editor.map(), sketch({"###.", "###.", "###."}));
    }

    void scatterMixesTheVariantsOrTheChosenWalls() {
        DrawingDriver editor(sketch({"."}, 12));
        const auto codes = [&] {
            const auto& cells = editor.map().plane(Plane::Walls).cells();
            return std::set<Code>(cells.begin(), cells.end());
        };
        editor.clickEntry("Wood");
        editor.press("A");
        editor.click({5, 5}, Qt::RightButton);
        QVERIFY(editor.status().startsWith("Choose a wall"));
        editor.drag({{0, 0}, {11, 11}}, Qt::LeftButton, Qt::ShiftModifier);
        QCOMPARE(codes(), (std::set<Code>{10, 11, 12, 23, 108}));
        editor.clickEntry("Steel", Qt::LeftButton, Qt::ControlModifier);
        editor.clickEntry("Red brick", Qt::LeftButton, Qt::ControlModifier);
        editor.drag({{0, 0}, {11, 11}}, Qt::LeftButton, Qt::ShiftModifier);
        QCOMPARE(codes(), (std::set<Code>{15, 17, 108}));
        QTest::mouseClick(&editor.find<QWidget>("clearMix"), Qt::LeftButton);
        editor.drag({{1, 0}, {3, 0}});
        QVERIFY((std::set{10, 11, 12, 23}.contains(editor.wallAt({2, 0}))));
    }

    void draggingAimsAnEnemyOrArrowAndZTurnsTheBrush() {
        DrawingDriver editor(sketch({"....", "....", "...."}));
        editor.paintWith("guard");
        editor.drag({{3, 0}, {0, 1}});
        editor.paintWith("turn point");
        editor.drag({{0, 2}, {2, 0}});
        editor.press("Z");
        editor.click({1, 2});
        editor.press("X");
        editor.click({2, 2});
        QCOMPARE(editor.map(), sketch({"...G", "....", "ecz."}));
    }
};

WW_TEST(BrushToolsTest)
#include "brush_tools_test.moc"
