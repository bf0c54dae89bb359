#include "tests/engine/sim/level.h"
#include "tests/support/test.h"

using namespace ww;
using namespace ww::test;

class MapChangeTest : public QObject {
    Q_OBJECT

private slots:
    void anOpenDoorStaysOpenWhenAnEarlierOneIsAdded() {
        Level level(sketch({"#######", "#..#33#", "#######", "#.@|22#", "#######"}));
        level.run(1, 4, {.buttons = button::kUse});
        level.run(20, 4);
        level.edit(Plane::Walls, {3, 1}, 90);
        QCOMPARE(level.state.doors.size(), 2U);
        QCOMPARE(level.state.doors[0].phase, DoorPhase::Closed);
        QCOMPARE(level.state.doors[1].phase, DoorPhase::Open);
        QCOMPARE(level.state.connected.to_ullong(), 0b110ULL);
        level.run(8, 4, {.move = -35});
        QCOMPARE(level.state.player.area, 2);
    }

    void aWoundedEnemySurvivesAnEditElsewhere() {
        Level level(sketch({"########", "#@....G#", "#......#", "########"}));
        level.actor(0).hitPoints = 7;
        level.edit(Plane::Objects, {3, 2}, 108);
        QCOMPARE(level.actor(0).hitPoints, 7);
        QCOMPARE(level.actor(1).goal, (TilePos{3, 2}));
        QCOMPARE(level.state.totals.kills, 2);

        level.edit(Plane::Objects, {6, 1}, 0);
        QCOMPARE(level.state.actors.size(), 1U);
        QVERIFY(level.state.occupants[(TilePos{6, 1})].isEmpty());
    }

    void aTakenTreasureStaysTakenUntilItsTileIsEdited() {
        Level level(sketch({"#######", "#@$...#", "#######"}));
        level.run(4, 4, {.move = -35});
        level.edit(Plane::Objects, {5, 1}, 24);
        QCOMPARE(level.state.counts.treasures, 1);
        QCOMPARE(level.state.occupants[(TilePos{5, 1})].kind, Occupant::Kind::Scenery);
        level.edit(Plane::Objects, {2, 1}, 0);
        QCOMPARE(level.state.counts.treasures, 0);
        QCOMPARE(level.state.totals.treasures, 0);
    }

    void aNewWallStopsThePlayer() {
        Level level(sketch({"#######", "#@....#", "#######"}));
        level.edit(Plane::Walls, {3, 1}, 1);
        level.run(40, 4, {.move = -35});
        QCOMPARE(level.state.player.tile, (TilePos{2, 1}));
    }
};

WW_TEST(MapChangeTest)
#include "map_change_test.moc"
