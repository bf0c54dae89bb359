#include "tools/rooms/prefabs.h"
#include "tests/tools/rooms/planned.h"
#include "tools/analysis/hearing.h"
#include "tools/bundled/starter_set.h"
#include "tools/check/checker.h"
#include "tools/edit/draw_room.h"
#include "tools/project/target.h"
#include "tools/rooms/ground.h"
#include "tools/solve/solve.h"

using namespace ww;
using namespace ww::test;

class PrefabsTest : public QObject {
    Q_OBJECT

private slots:
    void isRightOnEverySide_data() {
        QTest::addColumn<QString>("name");
        for (const Prefab& prefab : prefabs())
            QTest::newRow(prefab.name.data()) << text(prefab.name);
    }

    void isRightOnEverySide() {
        QFETCH(QString, name);
        const Prefab& prefab = named(name.toStdString());
        Project project = starterProject();
        project.set().maps->set(project.definitions().nextSlot(0, true), hall());
        const Checker checker(project, must(findTarget(project)));
        const Definitions& game = project.definitions();
        for (int turns = 0; turns < 4; ++turns) {
            const Direction side = turned(Direction::North, -2 * turns);
            Map map = hall();
            if (name.contains("door and key"))
                drawRoom(map, game, around(kMiddle + stepsOf(side, 7)).grown(1), 1).applyTo(map);
            const TilePos tile = kMiddle + stepsOf(side, prefab.place == Prefab::Place::OnFloor ? 0 : 5);
            map = carriedOut(map, placePrefab(map, game, prefab, tile, turns));

            const MapReport report = checker.check(map, 0);
            for (const Finding& finding : report.findings)
                QVERIFY2(finding.severity == Severity::Note, qPrintable(text(finding.message)));
            const Verdict yes = Verdict::Yes;
            QVERIFY(report.skills.back().completion == (Completion{yes, yes, yes, yes}));
        }
    }

    void liftsLeadWhereTheySay() {
        for (const auto& [name, outcome] :
             {std::pair{"Lift", Outcome::Elevator}, {"Secret lift", Outcome::SecretElevator}}) {
            for (const Direction side : kCardinalDirections) {
                Map map = hall();
                map.set(Plane::Walls, kExit, kBlueStone);
                map = carriedOut(map, placePrefab(map, wolfenstein(), named(name), kMiddle + stepsOf(side, 5)));
                const Proof proof = proveFinishable(wolfenstein(), map, {});
                QVERIFY2(proof.verdict == Verdict::Yes && proof.longPushes.outcome == outcome, name);
            }
        }
    }

    void onlyASoundTrapHearsThroughItsDoor() {
        for (const auto& [name, woken] : {std::pair{"Sound trap", 3}, {"Guard room", 0}}) {
            const Map map =
                carriedOut(hall(), placePrefab(hall(), wolfenstein(), named(name), kMiddle - TilePos{0, 4}));
            const Survey survey = surveyMap(wolfenstein(), map);
            QCOMPARE(must(hearShotIn(wolfenstein(), survey, survey.level, {kMiddle, {}})).count(Reaction::Wakes),
                     woken);
        }
    }

    void takesOnTheRoomsWallsAndCode() {
        const Map map =
            carriedOut(hall(), placePrefab(hall(), wolfenstein(), named("Secret cache"), kMiddle - TilePos{0, 5}));
        QCOMPARE(map.at(Plane::Walls, kMiddle - TilePos{0, 8}), kBlueStone);
        QVERIFY(wolfenstein().tile(map.at(Plane::Walls, kMiddle - TilePos{0, 5})).name.starts_with("Blue stone,"));
        QCOMPARE(map.at(Plane::Walls, kMiddle - TilePos{0, 6}), map.at(Plane::Walls, kMiddle));
    }

    void usesTheCodesOfAnyGame() {
        for (const Prefab& prefab : prefabs())
            QCOMPARE(errorOf(prefabExample(Definitions::builtIn(Edition::Spear), prefab, 50)), "no error");
        Definitions moved = wolfenstein();
        moved.setObject(300, moved.object(43));
        moved.setObject(43, {});
        const Map example = must(prefabExample(moved, named("Guarded key"), 1));
        QCOMPARE(std::ranges::count(example.plane(Plane::Objects).cells(), 300), 1);
        moved.setObject(300, {});
        QCOMPARE(errorOf(prefabExample(moved, named("Guarded key"), 1)), "This game has no gold key");
    }

    void overwritesNothing() {
        Map map = hall();
        drawRoom(map, wolfenstein(), around(kMiddle - TilePos{0, 8}), 1).applyTo(map);
        map.set(Plane::Objects, kMiddle + TilePos{2, 2}, 52);
        const auto why = [&](const char* name, TilePos tile) {
            return errorOf(placePrefab(map, wolfenstein(), named(name), tile));
        };
        QVERIFY(why("Store room", kMiddle - TilePos{0, 5}).startsWith("There is not enough rock here"));
        QCOMPARE(why("Guarded loop", kMiddle), "It needs free floor at 32,32");
        QCOMPARE(why("Lift", kMiddle), "Point at a wall of a room");
    }

private:
    static constexpr TilePos kMiddle{30, 30};
    static constexpr TilePos kExit{25, 34};

    static const Prefab& named(std::string_view name) { return *std::ranges::find(prefabs(), name, &Prefab::name); }

    /// Nine tiles a side, of blue stone, with a start and a switch.
    static Map hall() {
        Map map = sketch({"#"}, 64);
        drawRoom(map, wolfenstein(), around(kMiddle).grown(4), kBlueStone).applyTo(map);
        map.set(Plane::Objects, {34, 34}, 19);
        map.set(Plane::Walls, kExit, 21);
        return map;
    }
};

WW_TEST(PrefabsTest)
#include "prefabs_test.moc"
