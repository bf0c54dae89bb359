#include "tests/support/sketch/sketch.h"
#include "tests/support/test.h"
#include "tools/analysis/survey.h"

using namespace ww;
using namespace ww::test;

class AreasTest : public QObject {
    Q_OBJECT

private slots:
    void listsWhatEachAreaHolds() {
        // clang-format off
        const AreaMap found = areasOf({"###########",
                                       "#@11|22!3G#",
                                       "#111#2G####",
                                       "###########"});
        // clang-format on
        QCOMPARE(found.areas.size(), 37U);
        QCOMPARE(found.areas[1].tileCount, 6);
        QCOMPARE(found.areas[2].doors, (std::vector{0, 1}));
        QCOMPARE(found.areas[2].enemies.size(), 1U);
        QCOMPARE(found.enemies[found.areas[3].enemies.at(0)].tile, (TilePos{9, 1}));
        QVERIFY(found.areas[4].isFree());
        QCOMPARE(found.areaAt({4, 1}), kNoArea);
        QCOMPARE(found.doorAt({7, 1}), 1);
        QCOMPARE(text(describe(found.doors[0])), "Door at 4,1 joins areas 1 and 2");
        QCOMPARE(text(describe(found.doors[1])), "Door at 7,1 joins areas 2 and 3, with a gold lock");
    }

    void tellsSharedCodesFromSecretRooms() {
        // clang-format off
        const AreaMap found = areasOf({"############",
                                       "#@1P11#22#2#",
                                       "############"});
        // clang-format on
        QVERIFY(!found.areas[1].isShared());
        QCOMPARE(found.areas[1].tileCount, 4);
        QVERIFY(found.areas[2].isShared());
    }

    void givesAmbushTilesTheAreaThatTheGameDoes() {
        // clang-format off
        const AreaMap found = areasOf({"########",
                                       "#@1|a2A#",
                                       "########"});
        // clang-format on
        QCOMPARE(found.ambushTiles.size(), 2U);
        // East of a door, the tile takes the door's code, so the door joins area 1 to itself.
        QCOMPARE(found.areaAt(found.ambushTiles[0]), 1);
        QCOMPARE(found.doors[0].sides[1].area, 1);
        QCOMPARE(found.areaAt(found.ambushTiles[1]), 2);
        QCOMPARE(found.enemies.size(), 1U);
        QVERIFY(found.enemies[0].deaf && found.enemies[0].tile == found.ambushTiles[1]);
    }

    void linksNothingThroughADoorOnTheEdgeOrIntoAWall() {
        const AreaMap found = areasOf({"|@1|#"});
        QCOMPARE(found.doors.size(), 2U);
        QVERIFY(std::ranges::none_of(found.doors, &DoorLink::joinsAreas));
    }

    void labelsARoomInItsWidestPart() {
        // clang-format off
        const AreaMap found = areasOf({"############",
                                       "#111########",
                                       "#111111111@#",
                                       "#111########",
                                       "############"});
        // clang-format on
        QCOMPARE(found.rooms.at(0).centre, (TilePos{2, 2}));
    }

    void leavesOutEnemiesOfHigherSkills() {
        Map map = sketch({"#@11#"});
        map.set(Plane::Objects, {3, 0}, 180);
        QCOMPARE(surveyMap(wolfenstein(), map, 3).areas.enemies.size(), 1U);
        QCOMPARE(surveyMap(wolfenstein(), map, 2).areas.enemies.size(), 0U);
    }

private:
    static AreaMap areasOf(std::initializer_list<std::string_view> rows) {
        return surveyMap(wolfenstein(), sketch(rows)).areas;
    }
};

WW_TEST(AreasTest)
#include "areas_test.moc"
