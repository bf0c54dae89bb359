#include "formats/gameset/game_set.h"
#include "tests/support/open_set.h"
#include "tests/support/sketch/sketch.h"
#include "tests/support/test.h"
#include "tools/analysis/patrol_timeline.h"
#include "tools/analysis/survey.h"

#include <set>

using namespace ww;
using namespace ww::test;

class PatrolsTest : public QObject {
    Q_OBJECT

private slots:
    void saysHowARouteEnds_data() {
        QTest::addColumn<Map>("map");
        QTest::addColumn<QString>("ending");
        QTest::newRow("placed on its loop") << sketch({"#>gv#", "#^.<#"}) << "walks a loop of 6 tiles";
        QTest::newRow("led into a loop") << sketch({"#g.>.<#"}) << "walks a loop of 4 tiles";
        QTest::newRow("wall") << sketch({"#g..#"}) << "stops at 3,0, where the wall at 4,0 is in the way";
        QTest::newRow("scenery") << sketch({"#g.o.#"}) << "stops at 2,0, where the scenery at 3,0 is in the way";
        QTest::newRow("guard at a door") << sketch({"#>g.|.<#"}) << "walks a loop of 10 tiles";
        QTest::newRow("dog at a door") << sketch({"#d.|.#"}) << "stops at 2,0, where the door at 3,0 is shut to it";
        QTest::newRow("corner") << sketch({"#gc##", "#...#"})
                                << "stops at 2,0, where a diagonal step clips the wall at 3,0";
        QTest::newRow("edge") << sketch({"#g.."}) << "stops at 3,0, where the map ends";
        QTest::newRow("facing off the edge") << sketch({"#.g"}) << "stops at 2,0, where the map ends";
        QTest::newRow("through the wall that it faces") << sketch({"#>g#.<#"}) << "walks a loop of 8 tiles";
        QTest::newRow("standing enemy") << sketch({"#>g.G<#"}) << "stops at 3,0, where the enemy at 4,0 is in the way";
    }

    void saysHowARouteEnds() {
        QFETCH(Map, map);
        QFETCH(QString, ending);
        const Survey survey = surveyMap(wolfenstein(), map);
        QCOMPARE(text(describe(survey.routes.at(0))).section(": ", 1), ending);
    }

    void findsTheDeadEndsOfTheShareware() {
        WW_NEED_DATA();
        const GameSet set = must(openGameSet(dataPath("data/shareware")));
        QMap<QString, int> deadEnds;
        QStringList unused;
        for (const int slot : set.usedSlots()) {
            const Survey survey = surveyMap(wolfenstein(), *set.findMap(slot));
            for (const PatrolRoute& route : survey.routes) {
                if (route.obstacle)
                    ++deadEnds[placeOf(slot, route.end())];
            }
            for (const TurnPoint& point : survey.turnPoints) {
                if (!point.used && slot != 8)  // The boss floor's arrows steer the victory run.
                    unused << placeOf(slot, point.tile);
            }
        }
        QCOMPARE(deadEnds, (QMap<QString, int>{{"5: 5,50", 6}, {"6: 49,10", 6}, {"7: 40,9", 2}}));
        QCOMPARE(unused, (QStringList{"5: 26,40", "5: 6,48", "6: 50,12", "9: 15,37"}));
    }

    void findsTheCrossingOfAFigureOfEight() {
        WW_NEED_DATA();
        const GameSet set = must(openGameSet(dataPath("conformance/cases/patrol-figure-eight")));
        const PatrolRoute route = surveyMap(wolfenstein(), *set.findMap(0)).routes.at(0);
        QVERIFY(route.loopStart);
        std::set<TilePos> tiles;
        for (const RouteStep& step : std::span(route.steps).subspan(*route.loopStart))
            tiles.insert(step.tile);
        QCOMPARE(tiles.size() + 1, route.steps.size() - *route.loopStart);
    }

    void keepsEverySimulatedPatrollerOnItsRoute() {
        WW_NEED_DATA();
        const GameSet set = must(openGameSet(dataPath("data/shareware")));
        const Survey survey = surveyMap(wolfenstein(), *set.findMap(0));
        const auto timeline = simulatePatrols(wolfenstein(), survey.level, 60 * kTicsPerSecond);
        QVERIFY(!survey.routes.empty());
        QCOMPARE(timeline->patrollers.size(), survey.routes.size());
        for (std::size_t index = 0; index < survey.routes.size(); ++index) {
            std::set<TilePos> walked;
            for (const auto& frame : timeline->frames)
                walked.insert(tileOf(frame.poses[index].position));
            QVERIFY(walked.size() > 1);
            for (const TilePos tile : walked)
                QVERIFY(survey.routes[index].visits(tile));
        }
    }

    void jamsTheDogsOfTheSixthFloor() {
        WW_NEED_DATA();
        const GameSet set = must(openGameSet(dataPath("data/shareware")));
        const auto timeline =
            simulatePatrols(wolfenstein(), surveyMap(wolfenstein(), *set.findMap(5)).level, 120 * kTicsPerSecond);
        const auto jam = std::ranges::find(timeline->jams, TilePos{5, 50}, &Jam::tile);
        QVERIFY(jam != timeline->jams.end());
        QVERIFY(text(timeline->describe(*jam)).contains("jams at 5,50, where a diagonal step clips"));
        QCOMPARE(tileOf(timeline->frameAt(jam->tics).poses[jam->patroller].position), (TilePos{5, 50}));
        QVERIFY(timeline->frameAt(jam->tics - kPatrolFrameTics).poses[jam->patroller].direction != Direction::None);
    }

    void tellsAQueueFromItsCause() {
        const auto level = surveyMap(wolfenstein(), sketch({"#g.g..#"})).level;
        const auto timeline = simulatePatrols(wolfenstein(), level, 30 * kTicsPerSecond);
        QStringList jams;
        for (const Jam& jam : timeline->jams)
            jams << text(timeline->describe(jam));
        QCOMPARE(jams, (QStringList{"Guard from 3,0 jams at 5,0, where the wall at 6,0 is in the way",
                                    "Guard from 1,0 jams at 4,0, where another enemy is in the way"}));
    }

    void givesUpOnAStaleTimeline() {
        QVERIFY(!simulatePatrols(wolfenstein(), surveyMap(wolfenstein(), sketch({"#g..#"})).level, 700,
                                 [] { return true; }));
    }

private:
    static QString placeOf(int slot, TilePos tile) { return QString("%1: %2,%3").arg(slot).arg(tile.x).arg(tile.y); }
};

WW_TEST(PatrolsTest)
#include "patrols_test.moc"
