#include "tests/editor/drawing/drawing_driver.h"
#include "tests/support/pixels.h"
#include "tests/support/sketch/compare.h"
#include "tools/analysis/survey.h"
#include "tools/paint/marks.h"

#include <QPushButton>

using namespace ww;
using namespace ww::test;

class RoomToolsTest : public QObject {
    Q_OBJECT

private slots:
    // clang-format off
    void dragsARoomAsOneStep() {
        DrawingDriver editor(twoRooms());
        editor.press("G");
        editor.drag({{6, 1}, {7, 2}, {8, 2}});
        WW_COMPARE_SKETCH(editor.map(), "#############",
                                        "#@..#########",
                                        "#...###222###",
                                        "#.....|2G2###",
                                        "#######222###",
                                        "#############",
                                        "#############");
        QCOMPARE(editor.document().undoStack().count(), 1);
        editor.press("Right");
        QCOMPARE(editor.objectAt({9, 3}), 110);
        editor.press("Ctrl+Z");
        editor.press("Ctrl+Z");
        QVERIFY(editor.map() == twoRooms());
    }

    void takesASharedWallFromTheRoomThatWasClicked() {
        DrawingDriver editor(twoRooms());
        editor.press("G");
        editor.click({2, 2});
        editor.hover({6, 1});
        editor.drag({{4, 1}, {3, 1}});
        WW_COMPARE_SKETCH(editor.map(), "#############",
                                        "#@.##222#####",
                                        "#..|22G2#####",
                                        "#..##222#####",
                                        "#############",
                                        "#############",
                                        "#############");
        QCOMPARE(editor.document().undoStack().undoText(), "Resize a room");
    }

    void dragsACorner() {
        DrawingDriver editor(twoRooms());
        editor.press("G");
        editor.hover({8, 4});
        QCOMPARE(editor.view().viewport()->cursor().shape(), Qt::SizeFDiagCursor);
        editor.drag({{8, 4}, {10, 5}});
        QCOMPARE(std::ranges::count(editor.map().plane(Plane::Walls).cells(), 109), 20);
    }

    void marksWhatWouldBeOverwrittenBeforeTheDrop() {
        DrawingDriver editor(twoRooms());
        editor.press("G");
        editor.click({2, 2});
        editor.mouseDown({4, 1});
        QVERIFY(!shows(editor.tilePicture({5, 3}), kMarkAlarm, 12));
        editor.hover({6, 1});
        QVERIFY(shows(editor.tilePicture({5, 3}), kMarkAlarm, 12));
        QVERIFY2(shows(editor.view().viewport()->grab().toImage(), kMarkCaution, 12), "The caption has a yellow edge.");
        editor.screenshot("overwrites");
        editor.press("Esc");
        editor.mouseUp({6, 1});
        QVERIFY(editor.map() == twoRooms() && !editor.document().isModified());
    }

    void refusesWithAReason() {
        DrawingDriver editor(twoRooms());
        editor.press("G");
        editor.drag({{2, 2}, {1, 2}});
        QCOMPARE(editor.status(), "That would take the room over the edge of the map.");
        QVERIFY(!editor.document().isModified());
    }

    void dragsOrCopiesOneThing() {
        DrawingDriver editor(twoRooms());
        editor.press("G");
        editor.drag({{6, 2}, {7, 3}});
        editor.drag({{7, 3}, {2, 3}}, Qt::LeftButton, Qt::AltModifier);
        editor.drag({{4, 2}, {4, 1}});
        WW_COMPARE_SKETCH(editor.map(), "#############",
                                        "#@..|222#####",
                                        "#...#222#####",
                                        "#.G.#22G#####",
                                        "#############",
                                        "#############",
                                        "#############");
    }

    void digsACorridorAlongADrag() {
        DrawingDriver editor(twoRooms());
        editor.press("H");
        editor.paintWith("blue stone 1");
        editor.drag({{2, 2}, {2, 5}, {10, 5}, {10, 2}, {7, 2}}, Qt::LeftButton, Qt::ShiftModifier);
        WW_COMPARE_SKETCH(editor.map(), "#############",
                                        "#@..#222#####",
                                        "#...|2G2|33##",
                                        "#...#222##3##",
                                        "##-#######3##",
                                        "##333333333##",
                                        "#############");
        QCOMPARE(editor.wallAt({5, 6}), 8);
        QCOMPARE(editor.document().undoStack().count(), 1);
    }

    void joinsAndSplits() {
        DrawingDriver editor(twoRooms());
        editor.press("J");
        editor.click({4, 1});
        QCOMPARE(editor.wallAt({4, 2}), editor.wallAt({7, 3}));
        QCOMPARE(editor.wallAt({1, 3}), editor.wallAt({7, 3}));
        editor.click({3, 2});
        QCOMPARE(editor.wallAt({3, 2}), 90);
        QVERIFY(editor.wallAt({1, 3}) != editor.wallAt({7, 3}));
        editor.press("Ctrl+Z");
        editor.drag({{3, 2}, {5, 2}});
        QCOMPARE(editor.wallAt({3, 2}), 91);
        QCOMPARE(editor.status(), "Tiles overwritten: 1.");
    }

    void swapsWallsInOneClickAfterShowingThem() {
        DrawingDriver editor(twoRooms());
        editor.press("K");
        editor.paintWith("red brick");
        const QImage before = editor.tilePicture({8, 2});
        editor.hover({5, 1});
        QVERIFY(editor.tilePicture({8, 2}) != before && !editor.document().isModified());
        editor.click({5, 1});
        QCOMPARE(editor.wallAt({8, 2}), 17);
        QCOMPARE(editor.wallAt({0, 2}), 1);
    }

    void placesAndTurnsPrefabs() {
        DrawingDriver editor(sketch({"#", "#.......", "#.......", "#.......", "#.......", "#.......", "#.......", "#......."}, 14));
        auto& list = editor.panel<QListWidget>("prefabs");
        QVERIFY(list.count() >= 20);
        for (int row = 0; row < list.count(); ++row)
            QVERIFY(!list.item(row)->icon().isNull());
        DrawingDriver::clickItem(list, "Lift");
        editor.click({8, 4});
        QCOMPARE(editor.wallAt({8, 4}), 100);
        QCOMPARE(editor.wallAt({10, 4}), 21);
        DrawingDriver::clickItem(list, "Sentry's beat");
        editor.click({2, 4}, Qt::RightButton);
        editor.click({2, 4});
        QVERIFY(surveyMap(wolfenstein(), editor.map()).routes.at(0).visits({2, 7}));
        QCOMPARE(editor.document().undoStack().count(), 2);
    }

    void offersToLayAPatrolAgainAfterItsRoomMoves() {
        DrawingDriver ring(sketch({"##############",
                                   "#>g.|22v######",
                                   "#...#222######",
                                   "#^..|22<######",
                                   "##############",
                                   "##############"}, 15));
        ring.press("G");
        ring.drag({{6, 2}, {10, 3}});
        QTRY_VERIFY(ring.window().findChild<QWidget*>("cutPatrol"));
        ring.screenshot("cut-patrol");
        QTest::mouseClick(&ring.find<QPushButton>("layAgain"), Qt::LeftButton);
        const PatrolRoute route = surveyMap(wolfenstein(), ring.map()).routes.at(0);
        QVERIFY(!route.stop() && route.visits({11, 2}) && route.visits({11, 4}));
        QVERIFY(!ring.find<QWidget>("cutPatrol").isVisible());
    }

    void theRightButtonOpensWallsAndHarmsNothingElse() {
        DrawingDriver editor(twoRooms());
        editor.click({6, 2}, Qt::RightButton);
        QVERIFY(!editor.document().isModified());
        editor.drag({{8, 2}, {9, 2}}, Qt::RightButton);
        QCOMPARE(editor.wallAt({9, 2}), 109);
    }

private:
    static Map twoRooms() {
        return sketch({"#############",
                       "#@..#222#####",
                       "#...|2G2#####",
                       "#...#222#####",
                       "#############",
                       "#############",
                       "#############"});
    }
    // clang-format on
};

WW_TEST(RoomToolsTest)
#include "room_tools_test.moc"
