#include "tools/routes/patrol.h"
#include "tests/support/property.h"
#include "tests/support/sketch/sketch.h"
#include "tests/support/test.h"
#include "tools/analysis/patrol_timeline.h"
#include "tools/analysis/survey.h"

using namespace ww;
using namespace ww::test;

class PatrolTest : public QObject {
    Q_OBJECT

    using Tiles = std::vector<TilePos>;

private slots:
    void lays_data() {
        QTest::addColumn<Map>("before");
        QTest::addColumn<Tiles>("waypoints");
        QTest::addColumn<Map>("after");
        QTest::newRow("there and back") << sketch({"#G....#"}) << Tiles{{5, 0}} << sketch({"#g>..<#"});
        QTest::newRow("through a door") << sketch({"#G.|..#"}) << Tiles{{5, 0}} << sketch({"#g>|.<#"});
        QTest::newRow("past its post") << sketch({"#..G..#"}) << Tiles{{5, 0}, {1, 0}} << sketch({"#>.g.<#"});
        QTest::newRow("ring") << sketch({"#.G..#", "#....#", "#....#"}) << Tiles{{4, 0}, {4, 2}, {1, 2}, {1, 0}}
                              << sketch({"#>g.v#", "#....#", "#^..<#"});
        QTest::newRow("diagonals") << sketch({"#.G..#", "#....#", "#....#", "#....#"})
                                   << Tiles{{4, 0}, {1, 3}, {4, 3}, {1, 0}}
                                   << sketch({"#>g.z#", "#....#", "#....#", "#>..q#"});
        QTest::newRow("round a corner") << sketch({"#G..#", "###.#", "###.#"}) << Tiles{{3, 0}, {3, 2}, {3, 1}, {3, 2}}
                                        << sketch({"#g.v#", "###v#", "###^#"});
        QTest::newRow("old turn points go") << sketch({"#g>.<..#"}) << Tiles{{6, 0}} << sketch({"#g>...<#"});
        QTest::newRow("no longer deaf") << sketch({"#A...#"}) << Tiles{{4, 0}} << sketch({"#g>.<#"});
    }

    void lays() {
        QFETCH(Map, before);
        QFETCH(Tiles, waypoints);
        QFETCH(Map, after);
        must(layPatrol(wolfenstein(), before, firstEnemy(before), waypoints)).edit.applyTo(before);
        QCOMPARE(before.plane(Plane::Objects).cells(), after.plane(Plane::Objects).cells());
        QCOMPARE(before.plane(Plane::Walls).cells(), after.plane(Plane::Walls).cells());
    }

    void refuses_data() {
        QTest::addColumn<Map>("map");
        QTest::addColumn<Tiles>("waypoints");
        QTest::addColumn<QString>("reason");
        QTest::newRow("boss") << sketch({"#B..#"}) << Tiles{{3, 0}} << "Hans Grosse cannot patrol";
        QTest::newRow("none") << sketch({"#G..#"}) << Tiles{} << "A patrol needs at least one waypoint";
        QTest::newRow("outside") << sketch({"#G..#"}) << Tiles{{9, 0}} << "A waypoint must be on the map";
        QTest::newRow("wall") << sketch({"#G..#"}) << Tiles{{4, 0}} << "A turn point cannot go on 4,0: it is a wall";
        QTest::newRow("object") << sketch({"#G.$#"}) << Tiles{{3, 0}} << "cannot go on 3,0: the tile already holds";
        QTest::newRow("walled off") << sketch({"#G.#.#"}) << Tiles{{4, 0}} << "the wall at 3,0 is in the way";
        QTest::newRow("sentry") << sketch({"#g.G.#"}) << Tiles{{4, 0}} << "the enemy at 3,0 is in the way";
        QTest::newRow("dog and door") << sketch({"#d.|.#"}) << Tiles{{4, 0}} << "dogs cannot open doors";
        QTest::newRow("starts at a door") << sketch({"#G|..#"}) << Tiles{{4, 0}} << "must not start facing a door";
        QTest::newRow("back round a tight corner")
            << sketch({"#G..#", "###.#", "###.#"}) << Tiles{{3, 2}} << "no way back from 3,2";
    }

    void refuses() {
        QFETCH(Map, map);
        QFETCH(Tiles, waypoints);
        QFETCH(QString, reason);
        const QString error = errorOf(layPatrol(wolfenstein(), map, firstEnemy(map), waypoints));
        QVERIFY2(error.contains(reason), qPrintable(error));
    }

    void keepsTheEnemysKindAndSkill() {
        Map map = sketch({"#...G#"});
        map.set(Plane::Objects, {4, 0}, 162);  // A standing SS of skill 2.
        must(layPatrol(wolfenstein(), map, {4, 0}, {{1, 0}})).edit.applyTo(map);
        QCOMPARE(map.at(Plane::Objects, {4, 0}), 168);
    }

    void warnsOfALockedDoor() {
        QCOMPARE(must(layPatrol(wolfenstein(), sketch({"#G.!..#"}), {1, 0}, {{5, 0}})).warnings,
                 (std::vector<std::string>{"The patrol opens the locked door at 3,0, and the player can follow."}));
    }

    void laysOnlyWhatTheSimulationWalks() {
        int laid = 0;
        WW_PROPERTY([&] {
            const auto anyTile = rc::gen::resize(
                rc::kNominalSize, rc::gen::construct<TilePos>(rc::gen::inRange(1, 8), rc::gen::inRange(1, 8)));
            Map map = sketch({"#"}, 9);
            for (const TilePos tile : map.tiles().grown(-1))
                map.set(Plane::Walls, tile, 108);
            for (const TilePos tile : *rc::gen::container<Tiles>(5, anyTile))
                map.set(Plane::Walls, tile, 1);
            for (const TilePos tile : *rc::gen::container<Tiles>(4, anyTile))
                map.set(Plane::Objects, tile, *rc::gen::element<Code>(52, 58, 90, 93, 96));
            const TilePos post = *anyTile;
            map.set(Plane::Objects, post, 138);
            const Tiles waypoints = *rc::gen::container<Tiles>(*rc::gen::element(1U, 2U, 3U, 4U), anyTile);
            const auto plan = layPatrol(wolfenstein(), map, post, waypoints);
            if (!plan)
                return;
            ++laid;
            plan->edit.applyTo(map);
            for (const CellChange& change : plan->edit.changes())
                RC_ASSERT(change.pos == post || change.before == 0 || (change.before >= 90 && change.before <= 97));

            const auto timeline =
                simulatePatrols(wolfenstein(), surveyMap(wolfenstein(), map).level, 60 * kTicsPerSecond);
            RC_ASSERT(timeline->jams.empty());
            auto frame = timeline->frames.begin();
            for (const TilePos waypoint : waypoints) {
                frame = std::find_if(frame, timeline->frames.end(),
                                     [&](const auto& now) { return tileOf(now.poses[0].position) == waypoint; });
                RC_ASSERT(waypoint == post || frame != timeline->frames.end());
            }
        });
        QVERIFY(laid > 10);
    }

private:
    static TilePos firstEnemy(const Map& map) { return surveyMap(wolfenstein(), map).areas.enemies.at(0).tile; }
};

WW_TEST(PatrolTest)
#include "patrol_test.moc"
