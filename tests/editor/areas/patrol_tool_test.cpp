#include "editor/patrols/timeline_panel.h"
#include "tests/editor/support/editor_driver.h"
#include "tests/support/pixels.h"
#include "tests/support/sketch/sketch.h"
#include "tools/analysis/survey.h"
#include "tools/paint/marks.h"

#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QSlider>

using namespace ww;
using namespace ww::test;

class PatrolToolTest : public QObject {
    Q_OBJECT

private slots:
    void laysALoopClickByClick() {
        EditorDriver editor(room("#.G....#", "#......#"));
        editor.press("P");
        for (const TilePos tile : {TilePos{2, 1}, {4, 1}, {4, 3}, {1, 3}, {1, 1}})
            editor.click(tile);
        editor.press("Return");
        QVERIFY(editor.map().planes == room("#>g.v..#", "#^..<..#").planes);
        QCOMPARE(editor.status(), "Guard from 2,1: walks a loop of 10 tiles.");
        editor.click({6, 3});
        QCOMPARE(editor.status(), "Click an enemy or a route first.");
    }

    void takesAWaypointBackOnUndo() {
        EditorDriver editor(room("#.G....#", "#......#"));
        editor.press("P");
        for (const TilePos tile : {TilePos{2, 1}, {4, 1}, {6, 2}})
            editor.click(tile);
        editor.press("Ctrl+Z");
        for (const TilePos tile : {TilePos{4, 3}, {1, 3}, {1, 1}})
            editor.click(tile);
        QVERIFY(editor.map().planes == room("#>g.v..#", "#^..<..#").planes);
    }

    void refusesWithAReason() {
        EditorDriver editor(room("#.d.|..#", "#B..####", "#...####"));
        editor.press("P");
        editor.click({1, 3});
        QCOMPARE(editor.status(), "Hans Grosse cannot patrol.");
        editor.click({2, 1});
        editor.click({6, 1});
        QCOMPARE(editor.status(), "There is no way from 2,1 to 6,1: dogs cannot open doors.");
        QVERIFY(!editor.document().isModified());
    }

    void reroutesByDragging() {
        EditorDriver editor(room("#>g.v..#", "#^..<..#"));
        editor.press("P");
        editor.drag({{4, 1}, {5, 2}, {6, 1}});
        QVERIFY(editor.map().planes == room("#>g...v#", "#^....<#").planes);
        QCOMPARE(editor.document().undoStack().count(), 1);
        editor.drag({{6, 2}, {4, 2}});
        QVERIFY(editor.map().planes == room("#>g.v..#", "#^..<..#").planes);
        editor.drag({{4, 1}, {6, 1}}, Qt::LeftButton, Qt::ShiftModifier);
        QVERIFY(editor.map().planes == room("#>g...z#", "#^..<..#").planes);
    }

    void dropsADragOnEscape() {
        EditorDriver editor(room("#>g.v..#", "#^..<..#"));
        editor.press("P");
        editor.mouseDown({4, 1});
        editor.hover({6, 1});
        editor.press("Esc");
        editor.mouseUp({6, 1});
        QVERIFY(!editor.document().isModified());
    }

    void movesAndCopiesByAWalker() {
        EditorDriver editor(room("#>g.<..#", "#......#"));
        editor.press("P");
        editor.drag({{2, 1}, {4, 1}});
        QVERIFY(editor.map().planes == room("#..>g.<#", "#......#").planes);
        editor.drag({{4, 1}, {2, 3}}, Qt::LeftButton, Qt::AltModifier);
        QVERIFY(editor.map().planes == room("#..>g.<#", "#>g.<..#").planes);
    }

    void changesTheSelectedPatrolAsAWhole() {
        EditorDriver editor(room("#>g...v#", "#^....<#"));
        editor.press("P");
        QVERIFY(!editor.action("patrol.reverse").isEnabled());
        editor.click({4, 3});
        QCOMPARE(editor.workbench().drawing().selection().size(), 5U);
        QTRY_COMPARE(editor.find<QLabel>("patrolFigures").text(), "1 walker, 14 tiles, 29 s a lap");
        const auto routes = [&] { return surveyMap(wolfenstein(), editor.map()).routes; };
        editor.choose("patrol.addWalker");
        QCOMPARE(routes().size(), 2U);
        editor.screenshot("patrol");
        editor.choose("patrol.reverse");
        QVERIFY(routes()[0].steps[0].direction == Direction::West && !routes()[1].stop());
        editor.choose("patrol.loop");
        QCOMPARE(editor.status(), "It is a loop already.");
        editor.choose("patrol.delete");
        QVERIFY(editor.map().planes == room("#......#", "#......#").planes);
    }

    void closesARouteThatStops() {
        EditorDriver editor(room("#g.....#", "#......#"));
        editor.press("P");
        editor.click({4, 1});
        editor.choose("patrol.thereAndBack");
        QVERIFY(editor.map().planes == room("#>g...<#", "#......#").planes);
        editor.choose("patrol.loop");
        QVERIFY(editor.map().planes == room("#>g...v#", "#^....<#").planes);
    }

    void aGuardDroppedOnARouteWalksItAndTheLastTakesItsArrows() {
        EditorDriver editor(room("#>g...v#", "#^....<#"));
        editor.workbench().drawing().setBrush(Qt::LeftButton, {Plane::Objects, 109});
        editor.click({4, 3});
        QCOMPARE(editor.objectAt({4, 3}), 114);
        editor.press("E");
        editor.click({4, 3});
        QVERIFY(editor.map().planes == room("#>g...v#", "#^....<#").planes);
        editor.press("M");
        editor.click({2, 1});
        editor.press("Del");
        QVERIFY(editor.map().planes == room("#......#", "#......#").planes);
    }

    void offersToLayARouteRoundWhatIsDrawnAcrossIt() {
        EditorDriver editor(room("#>g...v#", "#^....<#"));
        editor.click({4, 3});
        QTRY_VERIFY(editor.window().findChild<QWidget*>("cutPatrol"));
        editor.press("Ctrl+Z");
        QVERIFY(!editor.find<QWidget>("cutPatrol").isVisible());
        editor.click({3, 3});
        QTRY_VERIFY(editor.find<QWidget>("cutPatrol").isVisible());
        QTest::mouseClick(&editor.find<QPushButton>("layAgain"), Qt::LeftButton);
        QVERIFY(!surveyMap(wolfenstein(), editor.map()).routes.at(0).stop());
        QCOMPARE(editor.wallAt({3, 3}), 1);
    }

    void removesACornerByTheRightButton() {
        EditorDriver editor(room("#>g...z#", "#^..<..#"));
        editor.press("P");
        editor.click({4, 3}, Qt::RightButton);
        QVERIFY(editor.status().startsWith("Nothing changes"));
        editor.click({6, 1}, Qt::RightButton);
        QCOMPARE(editor.objectAt({6, 1}), 0);
        QCOMPARE(editor.document().undoStack().undoText(), "Remove a corner");
        QVERIFY(editor.status().contains("walks a loop"));
    }

    void animatesThePatrols() {
        EditorDriver editor(room("#>g.v..#", "#^..<..#"));
        editor.press("Shift+P");
        auto& panel = editor.panel<TimelinePanel>("patrols");
        QTRY_VERIFY(panel.timeline() && panel.tics() > 0);
        editor.press("Shift+P");
        auto& slider = EditorDriver::child<QSlider>(panel);
        QTest::keyClick(&slider, Qt::Key_Home);
        const auto showsPatrollerAt = [&](int tics) {
            const TilePos tile = tileOf(panel.timeline()->frameAt(tics).poses.at(0).position);
            return shows(editor.view().viewport()->grab(editor.view().mapGeometry().rectOf(tile).toRect()).toImage(),
                         kMarkChosen);
        };
        QVERIFY(showsPatrollerAt(0) && !showsPatrollerAt(10 * kTicsPerSecond));
        QTest::keyClick(&slider, Qt::Key_PageUp);
        QCOMPARE(panel.tics(), 10 * kTicsPerSecond);
        QVERIFY(showsPatrollerAt(10 * kTicsPerSecond) && !showsPatrollerAt(0));
        QTest::mouseClick(&slider, Qt::LeftButton);
        QVERIFY(std::abs(panel.tics() - slider.maximum() / 2) < slider.maximum() / 50);

        QCOMPARE(editor.find<QListWidget>("jams").count(), 0);
        editor.document().apply(setTile(editor.map(), Plane::Objects, {4, 3}, 0), "Erase");
        QTRY_COMPARE(editor.find<QListWidget>("jams").count(), 1);
    }

    void marksWhereTheDogsOfTheSixthFloorJam() {
        WW_NEED_DATA();
        EditorDriver editor(dataPath("data/shareware"));
        editor.document().setCurrent(editor.document().mapAt(5));
        auto& jams = editor.panel<QListWidget>("patrols", "jams");
        QTRY_VERIFY_WITH_TIMEOUT(jams.count() > 0, 60000);
        const auto atCorner = jams.findItems("jams at 5,50, where a diagonal step clips", Qt::MatchContains);
        QCOMPARE(atCorner.size(), 1);
        jams.scrollToItem(atCorner[0]);
        QTest::mouseClick(jams.viewport(), Qt::LeftButton, {}, jams.visualItemRect(atCorner[0]).center());
        const auto& panel = editor.find<TimelinePanel>();
        const auto& poses = panel.timeline()->frameAt(panel.tics()).poses;
        QVERIFY(std::ranges::count(poses, centreOf({5, 50}), &PatrollerPose::position) == 1);
    }

private:
    static Map room(std::string_view top, std::string_view bottom, std::string_view middle = "#......#") {
        return sketch({"########", top, middle, bottom, "########"}, 12);
    }
};

WW_TEST(PatrolToolTest)
#include "patrol_tool_test.moc"
