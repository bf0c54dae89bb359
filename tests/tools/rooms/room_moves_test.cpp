#include "tools/rooms/room_moves.h"
#include "tests/tools/rooms/planned.h"
#include "tools/rooms/things.h"

using namespace ww;
using namespace ww::test;

class RoomMovesTest : public QObject {
    Q_OBJECT

private slots:
    // clang-format off
    void tellsARoomFromItsCorridorsAndKeepsItsNiches() {
        const Map map = sketch({"################",
                                "##.#############",
                                "#....######....#",
                                "#..............#",
                                "#....######....#",
                                "#....######....#",
                                "################"});
        const auto floorOf = [&](TilePos tile) { return findRoom({map, wolfenstein()}, tile).floor.tiles().size(); };
        QCOMPARE(floorOf({2, 3}), 17U);
        QCOMPARE(floorOf({2, 1}), 17U);
        QCOMPARE(floorOf({7, 3}), 6U);
        QCOMPARE(floorOf({12, 3}), 16U);
    }

    void bringsAlongWhatIsOnAWallThatIsPushedOut() {
        Map map = sketch({"############",
                          "#@..$#######",
                          "#....|2222##",
                          "#...o#2222##",
                          "#...########",
                          "############"});
        map.set(Plane::Walls, {5, 1}, kBanner);
        map = carriedOut(map, resizeRoom(map, wolfenstein(), {{4, 2}, {Direction::East}}, {2, 5}));
        WW_COMPARE_SKETCH(map, "############",
                               "#@....$#####",
                               "#......|22##",
                               "#.....o#22##",
                               "#...########",
                               "############");
        QCOMPARE(map.at(Plane::Walls, {7, 1}), kBanner);
    }

    void lengthensTheSideWallsInTheirOwnVariants() {
        Map map = sketch({"############", "#....#######", "#....#######", "############"});
        for (const TilePos tile : TileRect{{0, 0}, {5, 3}}) {
            if (map.at(Plane::Walls, tile) == 1)
                map.set(Plane::Walls, tile, tile.x % 2 == 0 ? kBlueStone : 9);
        }
        map.set(Plane::Walls, {3, 0}, 5);
        map = carriedOut(map, resizeRoom(map, wolfenstein(), {{4, 1}, {Direction::East}}, {6, 0}));
        std::map<Code, int> counts;
        for (const TilePos tile : map.tiles())
            ++counts[map.at(Plane::Walls, tile)];
        QCOMPARE(counts[5], 1);
        QCOMPARE(counts[1], 0);
        QVERIFY(counts[kBlueStone] > 8 && counts[9] > 8);
    }

    void leavesASharedWallAndDigsToItsDoorWhenDrawnBack() {
        const Map map = sketch({"###########",
                                "#.....#22##",
                                "#@...G|22##",
                                "#.....#22##",
                                "###########"});
        WW_COMPARE_SKETCH(carriedOut(map, resizeRoom(map, wolfenstein(), {{5, 2}, {Direction::East}}, {-2, 0})),
                          "###########",
                          "#...###22##",
                          "#@.G|2222##",
                          "#...###22##",
                          "###########");
    }

    void movesTwoSidesByACornerWithNichesAndSecrets() {
        const Map map = sketch({"############",
                                "#....#######",
                                "#@...P..$###",
                                "#....#######",
                                "##A#########",
                                "############",
                                "############"});
        WW_COMPARE_SKETCH(carriedOut(map, resizeRoom(map, wolfenstein(), gripsAt({map, wolfenstein()}, {5, 4}).at(0), {1, 1})),
                          "############",
                          "#.....######",
                          "#@....P..$##",
                          "#.....######",
                          "#.....######",
                          "##A#########",
                          "############");
    }

    void findsAnotherPlaceForADoorThatIsCutAway() {
        const Map map = sketch({"########",
                                "#222222#",
                                "#####-##",
                                "#@.....#",
                                "#......#",
                                "########"});
        WW_COMPARE_SKETCH(carriedOut(map, resizeRoom(map, wolfenstein(), {{6, 3}, {Direction::East}}, {-3, 0})),
                          "########",
                          "#222222#",
                          "###-####",
                          "#@..####",
                          "#...####",
                          "########");
    }

    void movesARoomWithItsSecretAndLiftAndLeavesItsNeighboursWall() {
        Map map = sketch({"###############",
                          "#222#...P..$###",
                          "#@22|.G.#######",
                          "#222#...|3X####",
                          "###############",
                          "###############"});
        map.set(Plane::Walls, {4, 1}, kBanner);
        const RoomPlan plan = must(moveRoom(map, wolfenstein(), {5, 1}, {2, 1}));
        plan.edit.applyTo(map);
        WW_COMPARE_SKETCH(map, "###############",
                               "#222###########",
                               "#@22###...P..$#",
                               "#22222|.G.#####",
                               "#######...|3X##",
                               "###############");
        QCOMPARE(map.at(Plane::Walls, {4, 1}), kBanner);
        QCOMPARE(map.at(Plane::Walls, {6, 2}), kBanner);
        QVERIFY(plan.overwritten.empty());
        QVERIFY(plan.moved.at({6, 2}) == (TilePos{8, 3}));
    }

    void bendsANarrowCorridorAndLeavesNoStub() {
        const Map map = sketch({"#############",
                                "#@2#####...##",
                                "#22|333|...##",
                                "########...##",
                                "#############",
                                "#############",
                                "#############",
                                "#############"});
        WW_COMPARE_SKETCH(carriedOut(map, moveRoom(map, wolfenstein(), {9, 2}, {-2, 3})),
                          "#############",
                          "#@2##########",
                          "#22|3########",
                          "####3########",
                          "####3#...####",
                          "####3|...####",
                          "######...####",
                          "#############");
    }

    void leavesNoneOfItsWallsBehind() {
        Map map = sketch({"#########", "#@2222###", "#####-###", "####...##", "####...##", "#########", "#########", "#########"}, 12);
        for (const TilePos tile : outlineTiles({{3, 2}, {7, 5}})) {
            if (tile != TilePos{5, 2} && tile != TilePos{3, 2} && tile != TilePos{4, 2})
                map.set(Plane::Walls, tile, kBlueStone);
        }
        map = carriedOut(map, moveRoom(map, wolfenstein(), {5, 3}, {2, 3}));
        for (const TilePos tile : map.tiles())
            QVERIFY(map.at(Plane::Walls, tile) != kBlueStone || (TileRect{{5, 5}, {9, 8}}).contains(tile));
    }

    void stretchesAndShortensAWideCorridor() {
        const Map map = sketch({"###############",
                                "#22222#...#####",
                                "#@2222|...#####",
                                "#22222#...#####",
                                "###############"});
        WW_COMPARE_SKETCH(carriedOut(map, moveRoom(map, wolfenstein(), {8, 2}, {3, 0})),
                          "###############",
                          "#22222222#...##",
                          "#@2222222|...##",
                          "#22222222#...##",
                          "###############");
        QVERIFY(must(moveRoom(map, wolfenstein(), {8, 2}, {-2, 0})).overwritten.empty());
    }

    void marksWhatItOverwritesAndKeepsASharedCode() {
        const Map map = sketch({"#############",
                                "#@.###222##2#",
                                "#..|33222####",
                                "######222####",
                                "#############",
                                "######44$4###",
                                "######4444###",
                                "######4444###",
                                "#############"});
        const RoomPlan plan = must(moveRoom(map, wolfenstein(), {7, 2}, {0, 1}));
        QVERIFY(plan.overwritten == (TileSelection{{6, 5}, {7, 5}, {8, 5}, {9, 5}}));
        const Map moved = carriedOut(map, plan);
        QCOMPARE(moved.at(Plane::Walls, {7, 4}), moved.at(Plane::Walls, {11, 1}));
    }

    void takesTheVoidBetweenRoomsForRock() {
        const Map map = sketch({"#####   #####     ",
                                "#@..#####222#     ",
                                "#...|333|222#     ",
                                "#############     ",
                                "                  ",
                                "                  "});
        const RoomPlan plan = must(moveRoom(map, wolfenstein(), {10, 1}, {3, 1}));
        QVERIFY(plan.overwritten.empty());
        const Map moved = carriedOut(map, plan);
        const Ground ground{moved, wolfenstein()};
        QCOMPARE(ground.spaceAt({13, 2}).tiles().size(), 6U);
        QCOMPARE(moved.at(Plane::Walls, {17, 5}), 0);
        QVERIFY(ground.spaceAt({5, 2}).has({10, 3}) && !ground.spaceAt({5, 2}).has({5, 0}));
    }

    void refusesWithAReason() {
        const Map map = sketch({"############",
                                "#@.#####222#",
                                "#..#####222#",
                                "##-#########",
                                "##33333#####",
                                "##3333$#####",
                                "############"});
        const auto why = [&](TilePos offset) { return errorOf(moveRoom(map, wolfenstein(), {9, 1}, offset)); };
        QCOMPARE(why({1, 0}), "That would take the room over the edge of the map");
        QCOMPARE(why({-7, 0}), "That would bury the player's start at 1,1");
        QCOMPARE(errorOf(resizeRoom(map, wolfenstein(), {{10, 1}, {Direction::East}}, {-3, 0})),
                 "That would leave nothing of this part of the room");
        const Map corridor = sketch({"###########",
                                     "#@.......$#",
                                     "###########",
                                     "####2######",
                                     "###########"});
        QCOMPARE(errorOf(moveRoom(corridor, wolfenstein(), {4, 3}, {0, -2})).left(38), "That would cut off the part of the map");
    }

    void movesOneThing() {
        const Map map = sketch({"#######",
                                "#A..#2#",
                                "#.o.|2#",
                                "#P#####"});
        const auto moved = [&](TilePos from, TilePos to) { return moveThing(map, wolfenstein(), from, to); };
        WW_COMPARE_SKETCH(carriedOut(map, moved({1, 1}, {3, 1})), "#######", "#..A#2#", "#.o.|2#", "#P#####");
        WW_COMPARE_SKETCH(carriedOut(map, moved({4, 2}, {4, 1})), "#######", "#A..|2#", "#.o.#2#", "#P#####");
        WW_COMPARE_SKETCH(carriedOut(map, moved({1, 3}, {3, 3})), "#######", "#A..#2#", "#.o.|2#", "###P###");
        QCOMPARE(errorOf(moved({1, 1}, {2, 2})), "That tile is taken (Wooden barrel)");
        QCOMPARE(errorOf(moved({2, 2}, {0, 0})), "It can stand only on floor");
        QCOMPARE(errorOf(moved({4, 2}, {2, 0})), "A door must go in a plain wall that has floor on both sides");
    }
    // clang-format on
};

WW_TEST(RoomMovesTest)
#include "room_moves_test.moc"
