#include "tests/engine/sim/level.h"
#include "tests/support/test.h"

using namespace ww;
using namespace ww::test;

class DefinitionsTest : public QObject {
    Q_OBJECT

private slots:
    void namesEveryCode() {
        QCOMPARE(text(wolfenstein().describeObject(149)), "Patrolling guard, facing north, skill 2 and up");
        QCOMPARE(text(wolfenstein().describeObject(300)), "Unknown object 300");
        QCOMPARE(text(wolfenstein().describeTile(93)), "Gold-key door, north-south");
        QCOMPARE(text(wolfenstein().describeTile(70)), "Unknown wall 70");
        QCOMPARE(text(Definitions::builtIn(Edition::Spear).describeObject(74)), "The Spear");
        QCOMPARE(wolfenstein().areaCount(), kOriginalAreaCount);
    }

    void aModsCodesActInTheEngine() {
        Definitions mod = wolfenstein();
        must(mod.applyJson(R"({"version": 1,
            "tiles": [{"code": 200, "name": "Moss", "kind": "wall"}, {"code": 1, "name": "Granite"}],
            "objects": [{"code": 300, "name": "Sentry", "kind": "enemy", "actor": "ss", "facings": ["east", "north"]}]})",
                           "mod.json"));
        Map map = sketch({"######", "#@...#", "######"});
        map.set(Plane::Walls, {2, 1}, 200);
        map.set(Plane::Objects, {4, 1}, 301);
        Events events;
        const GameState state = startLevel(mod, map, {}, events);
        QVERIFY(state.occupants[(TilePos{2, 1})].isSolid());
        QCOMPARE(state.actorPool.at(0).hitPoints, 100);
        QCOMPARE(state.actorPool.at(0).direction, Direction::North);
        QCOMPARE(mod.tile(1).kind, TileKind::Wall);
        QCOMPARE(text(mod.tile(1).name), "Granite");
    }

    void rejectsMistakes_data() {
        QTest::addColumn<QString>("json");
        QTest::addColumn<QString>("message");
        QTest::newRow("syntax") << "{\n  oops" << "mod.json, line 2, column 3: this is not valid JSON";
        QTest::newRow("newer") << "{\"version\": 2}" << "mod.json: version 2 needs a newer Wolfwright";
        QTest::newRow("no version") << "[]" << "mod.json: the top level: \"version\" must be a whole number";
        QTest::newRow("kind")
            << "{\"version\": 1, \"tiles\": [{\"code\": 2, \"name\": \"A\"}, {\"code\": 3, \"kind\": \"lava\"}]}"
            << "mod.json: entry 2 of \"tiles\": \"kind\" must be one of void, wall, door, ambush, floor";
    }

    void rejectsMistakes() {
        QFETCH(QString, json);
        QFETCH(QString, message);
        Definitions mod = wolfenstein();
        QCOMPARE(errorOf(mod.applyJson(json.toStdString(), "mod.json")).left(message.size()), message);
        QVERIFY(mod == wolfenstein());
    }
};

WW_TEST(DefinitionsTest)
#include "definitions_test.moc"
