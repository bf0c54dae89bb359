#include "tests/support/property.h"
#include "tests/support/sketch/compare.h"
#include "tests/support/test.h"
#include "tools/analysis/patrol_timeline.h"
#include "tools/routes/patrol_edits.h"
#include "tools/routes/upkeep.h"

using namespace ww;
using namespace ww::test;

class WholePatrolTest : public QObject {
    Q_OBJECT

private slots:
    // clang-format off
    void isFoundWithAllItsWalkers() {
        const Map map = sketch({"#>g.gv#>g<#", "#....v#####", "#^...<#####"});
        const Survey survey = surveyMap(wolfenstein(), map);
        const WholePatrol patrol = *findPatrol(survey.routes, {3, 2});
        QVERIFY(patrol.walkers == (TileList{{2, 0}, {4, 0}}));
        QCOMPARE(patrol.turnPoints.size(), 5U);
        QCOMPARE(patrol.corners().size(), 4U);
        QVERIFY(!findPatrol(survey.routes, {3, 1}));
    }

    void timesALapAsTheGameWalksIt() {
        const Survey survey = surveyMap(wolfenstein(), ring());
        const WholePatrol patrol = *findPatrol(survey.routes, {2, 1});
        // A guard covers 512 units a tic, and rests for 10 tics in every 80.
        const double expected = 12 * 128 * 80 / 70.0;
        QVERIFY(std::abs(*lapTics(wolfenstein(), survey.level, patrol) - expected) < expected / 25);
        QCOMPARE(text(describePatrol(wolfenstein(), survey, patrol)), "1 walker, 12 tiles, 25 s a lap");
    }

    void bothWalkersFollowACornerThatIsDraggedOutward() {
        const Map map = sketch({"#########", "#>g.v...#", "#.......#", "#.......#", "#^..<...#", "#.......#", "#########"});
        const Map two = changed(map, addWalker);
        const Map wider = changed(two, [](const PatrolOnMap& on) { return dragPatrol(on, {4, 4}, {6, 5}); });
        const Survey survey = surveyMap(wolfenstein(), wider);
        QCOMPARE(survey.routes.size(), 2U);
        QCOMPARE(survey.turnPoints.size(), 4U);
        for (const PatrolRoute& route : survey.routes)
            QVERIFY(!route.stop() && route.visits({1, 1}) && route.visits({6, 1}) && route.visits({6, 5}) && route.visits({1, 5}));
    }

    void slidesALeg() {
        WW_COMPARE_SKETCH(changed(ring(), [](const PatrolOnMap& on) { return dragPatrol(on, {5, 2}, {7, 1}); }),
                          "#########", "#>g....v#", "#.......#", "#^.....<#", "#.......#", "#########");
    }

    void movesOrRemovesOneCornerAlone() {
        const Map pointed = changed(ring(), [](const PatrolOnMap& on) { return dragPatrol(on, {5, 1}, {7, 1}, true); });
        WW_COMPARE_SKETCH(pointed, "#########", "#>g....z#", "#.......#", "#^...<..#", "#.......#", "#########");
        WW_COMPARE_SKETCH(changed(sketch({"#>g.v#", "#....#", "#....#", "#^..<#"}), [](const PatrolOnMap& on) { return removeCorner(on, {4, 3}); }),
                          "#>g.z#", "#....#", "#....#", "#^...#");
    }

    void movesAndCopiesAsItIs() {
        WW_COMPARE_SKETCH(changed(ring(), [](const PatrolOnMap& on) { return movePatrol(on, {2, 1}); }),
                          "#########", "#.......#", "#..>g..v#", "#.......#", "#..^...<#", "#########");
        WW_COMPARE_SKETCH(changed(sketch({"#>g.<#", "#....#"}), [](const PatrolOnMap& on) { return movePatrol(on, {0, 1}, true); }),
                          "#>g.<#", "#>g.<#");
        QCOMPARE(why(ring(), [](const PatrolOnMap& on) { return movePatrol(on, {3, 0}); }), "A turn point cannot go on 8,1: it is a wall");
        QVERIFY(why(sketch({"#>g..<#", "#...o.#"}), [](const PatrolOnMap& on) { return movePatrol(on, {0, 1}); }).contains("scenery at 4,1"));
    }

    void reversingTwiceChangesNothing() {
        const Map back = changed(ring(), reversePatrol);
        QCOMPARE(text(sketchOf(back)), "#########\n#v?11<11#\n#1111111#\n#>111^11#\n#1111111#\n#########\n");
        QVERIFY(wolfenstein().object(back.at(Plane::Objects, {2, 1})).facing == Direction::West);
        QVERIFY(changed(back, reversePatrol) == ring());
    }

    void spacesWalkersEvenly() {
        const Map three = changed(changed(ring(), addWalker), addWalker);
        const WholePatrol patrol = *findPatrol(surveyMap(wolfenstein(), three).routes, {1, 1});
        std::vector<std::ptrdiff_t> places;
        for (const TilePos walker : patrol.walkers)
            places.push_back(std::ranges::find(patrol.lap(), walker, &RouteStep::tile) - patrol.lap().begin());
        std::ranges::sort(places);
        QCOMPARE(places.size(), 3U);
        for (const auto gap : {places[1] - places[0], places[2] - places[1], places[0] + 12 - places[2]})
            QVERIFY(gap >= 3 && gap <= 5);
        QVERIFY(why(sketch({"#>g.....<#"}), addWalker).startsWith("The walkers would run into each other"));
    }

    void becomesAThereAndBackAndALoopAgain() {
        const Map stopping = sketch({"#######", "#g...v#", "#.....#", "#.....#", "#.....#", "#######"});
        const Map there = changed(stopping, makeThereAndBack);
        WW_COMPARE_SKETCH(there, "#######", "#>g..v#", "#^..<.#", "#.....#", "#...^<#", "#######");
        QCOMPARE(why(there, makeThereAndBack), "It is a there-and-back already");
        const Map loop = changed(there, makeLoop);
        WW_COMPARE_SKETCH(loop, "#######", "#>g..v#", "#.....#", "#.....#", "#^...<#", "#######");
        QCOMPARE(why(loop, makeLoop), "It is a loop already");
        QVERIFY(changed(stopping, makeLoop) == loop);
        WW_COMPARE_SKETCH(changed(sketch({"#g...#"}), makeThereAndBack), "#>g.<#");
        QCOMPARE(why(sketch({"#>g.<#"}), makeLoop), "There is no room beside the route for a loop");
    }

    void anEnemyDroppedOnItFacesAlongIt() {
        const auto dropped = [](TilePos tile, Code code) {
            Map map = ring();
            Edit edit = setTile(map, Plane::Objects, tile, code);
            faceAlongRoute(wolfenstein(), map, edit);
            edit.applyTo(map);
            return map;
        };
        QCOMPARE(text(wolfenstein().describeObject(dropped({3, 3}, 162).at(Plane::Objects, {3, 3}))), "Patrolling SS, facing west, skill 2 and up");
        QCOMPARE(dropped({3, 2}, 110).at(Plane::Objects, {3, 2}), 110);
        const Map pastTheArrow = dropped({5, 1}, 110);
        QCOMPARE(pastTheArrow.at(Plane::Objects, {5, 1}), ring().at(Plane::Objects, {5, 1}));
        QCOMPARE(text(wolfenstein().describeObject(pastTheArrow.at(Plane::Objects, {5, 2}))), "Patrolling guard, facing south");
    }

    void onlyTheLastWalkerTakesTheArrowsAlong() {
        Map map = sketch({"#>g.gv#^#", "#.....###", "#^...<###"});
        for (const int x : {2, 4}) {
            Edit edit = setTile(map, Plane::Objects, {x, 0}, 0);
            clearStrayArrows(wolfenstein(), map, edit);
            QCOMPARE(edit.size(), x == 2 ? 1U : 5U);
            edit.applyTo(map);
        }
        WW_COMPARE_SKETCH(map, "#.....#^#", "#.....###", "#.....###");
    }

    void isLaidAgainRoundAWallOrAfterItsCorners() {
        Map walled = ring();
        walled.set(Plane::Walls, {3, 3}, 1);
        const RouteRepair round = repairRoutes(wolfenstein(), ring(), walled);
        QCOMPARE(round.cut.size(), 1U);
        must(round.edit).applyTo(walled);
        const PatrolRoute route = surveyMap(wolfenstein(), walled).routes.at(0);
        QVERIFY(!route.stop() && route.visits({5, 3}) && route.visits({1, 3}));
        QVERIFY(repairRoutes(wolfenstein(), ring(), walled).cut.empty());

        Map moved = sketch({"#########", "#>g.....#", "#......v#", "#^...<..#", "#.......#", "#########"});
        must(repairRoutes(wolfenstein(), ring(), moved, {{{5, 1}, {7, 2}}}).edit).applyTo(moved);
        QVERIFY(surveyMap(wolfenstein(), moved).routes.at(0).visits({7, 2}));
    }
    // clang-format on

    void noChangeLeavesAWalkerStuck() {
        int made = 0;
        WW_PROPERTY([&] {
            const auto anyTile = rc::gen::resize(
                rc::kNominalSize, rc::gen::construct<TilePos>(rc::gen::inRange(1, 8), rc::gen::inRange(1, 5)));
            Map map = ring();
            for (int step = 0; step < 3; ++step) {
                const WholePatrol patrol = firstPatrol(map);
                const PatrolOnMap on{wolfenstein(), map, patrol};
                const TilePos grabbed = patrol.lap()[*rc::gen::inRange<std::size_t>(0, patrol.lap().size())].tile;
                const int which = *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, 6));
                const auto plan = which == 0   ? reversePatrol(on)
                                  : which == 1 ? makeThereAndBack(on)
                                  : which == 2 ? makeLoop(on)
                                  : which == 3 ? removeCorner(on, grabbed)
                                               : dragPatrol(on, grabbed, *anyTile, which == 4);
                made += plan ? 1 : 0;
                plan.value_or(PatrolPlan{}).edit.applyTo(map);
            }
            const Survey survey = surveyMap(wolfenstein(), map);
            RC_ASSERT(survey.routes.size() == 1 && std::ranges::all_of(survey.turnPoints, &TurnPoint::used));
            RC_ASSERT(simulatePatrols(wolfenstein(), survey.level, 90 * kTicsPerSecond)->jams.empty());
        });
        QVERIFY(made > 200);
    }

private:
    using Change = std::function<Result<PatrolPlan>(const PatrolOnMap&)>;

    static Map ring() { return sketch({"#########", "#>g..v..#", "#.......#", "#^...<..#", "#.......#", "#########"}); }

    static WholePatrol firstPatrol(const Map& map) {
        const Survey survey = surveyMap(wolfenstein(), map);
        return *findPatrol(survey.routes, survey.routes.at(0).start());
    }

    static Map changed(Map map, const Change& change) {
        must(change({wolfenstein(), map, firstPatrol(map)})).edit.applyTo(map);
        return map;
    }

    static QString why(const Map& map, const Change& change) {
        return errorOf(change({wolfenstein(), map, firstPatrol(map)}));
    }
};

WW_TEST(WholePatrolTest)
#include "whole_patrol_test.moc"
