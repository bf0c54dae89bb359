#include "engine/sim/simulation.h"
#include "tests/tools/check/checking.h"
#include "tools/solve/solve.h"

#include <fmt/format.h>

#include <random>

namespace ww::test {

/// What differs from engine to engine, and that analysis sees the level which the engine starts.
class TargetsTest : public QObject {
    Q_OBJECT

    static Map level(std::initializer_list<std::string_view> rows) { return sketch(rows, 64); }
    static Definitions playedIn(std::string_view target) {
        return checkerFor(projectAround(level({"#"})), target).definitions();
    }

private slots:
    void aDoorSpoilsItsNeighboursOnlyInIdsCode_data() {
        QTest::addColumn<QStringList>("rows");
        QTest::addColumn<QString>("rule");
        QTest::newRow("after an ambush tile")
            << QStringList{"#######", "#@.a|2X", "#######"} << "door-ambush-invisible";
        QTest::newRow("a switch as its jamb")
            << QStringList{"#####", "#@.X#", "#..|2", "#####"} << "elevator-beside-door";
    }
    void aDoorSpoilsItsNeighboursOnlyInIdsCode() {
        QFETCH(QStringList, rows);
        QFETCH(QString, rule);
        rows << "#";
        const Map map =
            level({rows[0].toStdString(), rows[1].toStdString(), rows[2].toStdString(), rows[3].toStdString()});
        for (const char* target : {"dos", "wolf4sdl"}) {
            QVERIFY2(complaintsAbout(map, target).contains(rule), qPrintable(complaintsAbout(map, target)));
            QCOMPARE(proveFinishable(playedIn(target), map, {}).verdict, Verdict::No);
        }
        QCOMPARE(complaintsAbout(map, "ecwolf"), "");
        QCOMPARE(proveFinishable(playedIn("ecwolf"), map, {}).verdict, Verdict::Yes);
    }

    void anAmbushTileTakesItsAreaFromAnotherSideInEcWolf() {
        const Map map = level({"#####", "#2A3#", "#####"});
        QCOMPARE(surveyMap(playedIn("dos"), map).areas.enemies.at(0).area, 2);
        const PlacedEnemy enemy = surveyMap(playedIn("ecwolf"), map).areas.enemies.at(0);
        QCOMPARE(enemy.area, 3);
        QVERIFY(enemy.deaf);
    }

    void aGuardIsFrozenThoughItsTileGetsACodeLater() {
        QCOMPARE(complaintsAbout(level({"####", "##A#", "##A#", "X@.#"})), "ambush-no-floor 2,1");
    }

    void ecWolfHasStandingDogsAndSpearsObjects() {
        Map map = level({"######", "#@...X", "######"});
        map.set(Plane::Objects, {2, 1}, 134);
        QCOMPARE(complaintsAbout(map, "dos"), "dog-standing 2,1");
        QCOMPARE(complaintsAbout(map, "ecwolf"), "");
        QCOMPARE(countTotals(playedIn("dos"), levelAtStart(playedIn("dos"), map)).kills, 0);
        QCOMPARE(countTotals(playedIn("ecwolf"), levelAtStart(playedIn("ecwolf"), map)).enemies.at(ActorKind::Dog), 1);
        map.set(Plane::Objects, {2, 1}, 73);
        QCOMPARE(complaintsAbout(map, "wolf4sdl"), "");
        QCOMPARE(complaintsAbout(map, "ecwolf"), "exit-unreachable 2,1");
    }

    void aCodeThatOnlyHasANewNameIsNoneOfTheModsOwn() {
        Map map = level({"######", "#@.o.#", "#....X", "######"});
        map.set(Plane::Objects, {2, 1}, 400);
        Project project = projectAround(map);
        const auto complaints = [&](std::string_view objects) {
            must(project.setDefinitionsJson(fmt::format(R"({{"version": 1, "objects": [{}]}})", objects)));
            return complaintsOf(checkerFor(project).check(map, 0)).join("; ");
        };
        QCOMPARE(complaints(R"({"code": 58, "name": "Keg"}, {"code": 400, "name": "Note to self"})"), "");
        QCOMPARE(complaints(R"({"code": 58, "blocking": false})"), "code-unsupported 3,1");
    }

    void aPushwallSlidesIntoAWallThatAPatrollerHasLeft() {
        Map map = level({"########", "#@.P.###", "#####.##", "########"});
        map.set(Plane::Objects, {5, 2}, 113);
        const Terrain terrain = readTerrain(wolfenstein(), levelAtStart(wolfenstein(), map));
        QVERIFY(terrain.at({5, 1}).hollow);
        QVERIFY(searchReach(terrain, {}).tiles.valueOr({5, 1}, {}).landedOn);
    }

    /// Whatever stands behind it, the engine leaves a wall where the plan says.
    void thePlanAndTheEngineAgreeOnWhereAWallStops() {
        std::mt19937 random(7);  // NOLINT(cert-msc32-c,cert-msc51-cpp): the test must be repeatable.
        constexpr std::array<std::pair<Code, Code>, 7> kBehind{
            {{108, 0}, {108, 0}, {108, 58}, {108, 124}, {108, 52}, {1, 0}, {91, 0}}};
        for (int round = 0; round < 200; ++round) {
            Map map = level({"#########", "#@P.....#", "#########"});
            for (int x = 3; x < 7; ++x) {
                const auto [wall, object] = kBehind[random() % kBehind.size()];
                map.set(Plane::Walls, {x, 1}, wall);
                map.set(Plane::Objects, {x, 1}, object);
            }
            const Definitions game = playedIn(round % 2 == 0 ? "wolf4sdl" : "ecwolf");
            GameState state = levelAtStart(game, map);
            const Terrain terrain = readTerrain(game, state);
            const auto track = trackOf({2, 1}, Direction::East, kShortTravel,
                                       [&](TilePos tile) { return terrain.at(tile).stopsWalls; });
            Events events;
            for (int frame = 0; frame < 100; ++frame)
                step(game, state, {.buttons = frame == 0 ? button::kUse : std::uint8_t{0}}, 4, events);
            QCOMPARE(state.counts.secrets, track.empty() ? 0 : 1);
            QVERIFY(track.empty() || state.pushwall.tile == track.back());
        }
    }
};

WW_TEST(TargetsTest)

}  // namespace ww::test

#include "targets_test.moc"
