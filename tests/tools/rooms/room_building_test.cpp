#include "tests/tools/rooms/planned.h"
#include "tools/edit/draw_room.h"
#include "tools/rooms/corridor.h"
#include "tools/rooms/partition.h"
#include "tools/rooms/room_codes.h"
#include "tools/rooms/room_walls.h"

using namespace ww;
using namespace ww::test;

class RoomBuildingTest : public QObject {
    Q_OBJECT

private slots:
    // clang-format off
    void digsAnLShapedCorridorInOneGo() {
        Map map = sketch({"###########",
                          "#@..#######",
                          "#...#######",
                          "#...#######",
                          "###########",
                          "###########",
                          "#######222#",
                          "#######222#",
                          "###########"});
        for (const TilePos tile : outlineTiles({{0, 0}, {4, 4}}))
            map.set(Plane::Walls, tile, kBlueStone);
        map = carriedOut(map, digCorridor(map, wolfenstein(), through({{2, 2}, {8, 2}, {8, 7}})));
        WW_COMPARE_SKETCH(map, "###########",
                               "#@..#######",
                               "#...|3333##",
                               "#...####3##",
                               "########3##",
                               "########-##",
                               "#######222#",
                               "#######222#",
                               "###########");
        QCOMPARE(map.at(Plane::Walls, {9, 1}), kBlueStone);
        QCOMPARE(map.at(Plane::Walls, {7, 5}), 1);
    }

    void putsOneDoorInAThinWall() {
        for (const auto& [before, after] : {std::pair{"#.#2##", "#.|2##"}, {"#.##2#", "#.|22#"}}) {
            const std::string_view row = before;
            const Map map = sketch({"######", row, row, row, "######"});
            const TilePos end{static_cast<int>(row.find('2')), 2};
            WW_COMPARE_SKETCH(carriedOut(map, digCorridor(map, wolfenstein(), through({{1, 2}, end}))),
                              "######", row, after, row, "######");
        }
    }

    void goesRoundARoomInTheWayAndWidens() {
        const Map map = sketch({"#################",
                                "#################",
                                "#################",
                                "#@.#####3######2#",
                                "#..#####3######2#",
                                "########3########",
                                "#################"});
        const Map dug = carriedOut(map, digCorridor(map, wolfenstein(), through({{2, 3}, {15, 3}}), {.width = 3}));
        const Ground ground{dug, wolfenstein()};
        QCOMPARE(ground.spaceAt({8, 3}).tiles().size(), 3U);
        QVERIFY(ground.suitsDoor({3, 3}, Direction::East) && ground.isDoor({3, 3}) && ground.isDoor({14, 3}));
        QVERIFY(ground.spaceAt({4, 3}).has({13, 3}) && ground.isOpen({4, 2}) && ground.isOpen({4, 4}));
    }

    void carriesADeadEndOnWithoutADoor() {
        const Map map = sketch({"###########", "#@.########", "#..|2######", "###########"});
        const Map longer = carriedOut(map, digCorridor(map, wolfenstein(), through({{4, 2}, {6, 2}})));
        WW_COMPARE_SKETCH(carriedOut(longer, digCorridor(longer, wolfenstein(), through({{9, 2}, {6, 2}}))),
                          "###########", "#@.########", "#..|222222#", "###########");
    }

    void refusesACorridorWithNoWay() {
        const Map map = sketch({"#######", "#.#3#2#", "#######"});
        QVERIFY(errorOf(digCorridor(map, wolfenstein(), through({{1, 1}, {5, 1}}))).startsWith("There is no way through"));
    }

    void splitsARoomAndGivesTheSmallerPartAndItsSecretACode() {
        const Map map = sketch({"###########",
                                "#@......P.#",
                                "#.......###",
                                "#.......###",
                                "###########"});
        WW_COMPARE_SKETCH(carriedOut(map, splitRoom(map, wolfenstein(), {5, 2})),
                          "###########",
                          "#@...#22P2#",
                          "#....|22###",
                          "#....#22###",
                          "###########");
        QCOMPARE(errorOf(splitRoom(map, wolfenstein(), {2, 1}, Direction::East)), "A door needs floor on both sides");
    }

    void keepsASharedCodeThroughASplit() {
        const Map map = sketch({"#########", "#@....#1#", "#.....###", "#########"});
        WW_COMPARE_SKETCH(carriedOut(map, splitRoom(map, wolfenstein(), {3, 1})),
                          "#########", "#@.|..#1#", "#..#..###", "#########");
    }

    void joinsRoomsUnderTheCodeThatIsShared() {
        const Map map = sketch({"##########",
                                "#@..#22#2#",
                                "#...|22###",
                                "#...######",
                                "##########"});
        const Map joined = carriedOut(map, joinRooms(map, wolfenstein(), {4, 1}));
        WW_COMPARE_SKETCH(joined, "##########",
                                  "#@22222#2#",
                                  "#222222###",
                                  "#222######",
                                  "##########");
        QVERIFY(errorOf(joinRooms(map, wolfenstein(), {4, 3})).startsWith("Point at"));
    }

    void makesARoomHearAnotherAndLosesNoSharing() {
        const Map walled = sketch({"###############", "#1#2#3#3#4#4#0#", "###############"});
        const auto hears = [&](int listener, int source) { return makeRoomHear(walled, wolfenstein(), {listener, 1}, {source, 1}); };
        const auto rowAfter = [&](int listener, int source) { return text(sketchOf(carriedOut(walled, hears(listener, source)))).split('\n').at(1); };
        QCOMPARE(rowAfter(3, 1), "#1#1#3#3#4#4#0#");
        QCOMPARE(rowAfter(5, 1), "#3#2#3#3#4#4#0#");
        QCOMPARE(rowAfter(5, 9), "#1#2#4#4#4#4#0#");
        QVERIFY(errorOf(hears(5, 7)).contains("already"));
        QVERIFY(errorOf(hears(13, 1)).contains("secret elevator"));
    }

    void swapsAFamilyOfWallsWithItsDecorations() {
        Map map = sketch({"#####", "#...X", "#...#", "##P##"});
        map.set(Plane::Walls, {1, 0}, 2);
        map.set(Plane::Walls, {2, 0}, 28);
        map.set(Plane::Walls, {3, 0}, 33);
        map = carriedOut(map, swapWalls(map, wolfenstein(), {2, 1}, kBlueStone));
        const auto nameAt = [&](TilePos tile) { return text(wolfenstein().tile(map.at(Plane::Walls, tile)).name); };
        QCOMPARE(nameAt({0, 0}), "Blue stone 1");
        QCOMPARE(nameAt({1, 0}), "Blue stone 2");
        QCOMPARE(nameAt({2, 0}), "Blue stone, sign");
        QCOMPARE(nameAt({3, 0}), "Stained glass");
        WW_COMPARE_SKETCH(map, "#####", "#...X", "#...#", "##P##");
    }

    void drawingOverARoomKeepsItsSharedCodeAndDecorations() {
        Map map = sketch({"###########", "#444####44#", "#444####44#", "###########"});
        map.set(Plane::Walls, {2, 0}, kBanner);
        map.set(Plane::Walls, {4, 2}, 4);
        map.set(Plane::Walls, {1, 3}, 2);
        drawRoom(map, wolfenstein(), {{0, 0}, {6, 3}}, 1).applyTo(map);
        WW_COMPARE_SKETCH(map, "###########", "#44444##44#", "#44444##44#", "###########");
        QCOMPARE(map.at(Plane::Walls, {2, 0}), kBanner);
        QCOMPARE(map.at(Plane::Walls, {6, 2}), 4);
        QCOMPARE(map.at(Plane::Walls, {1, 3}), 2);
    }
    // clang-format on

private:
    static TileList through(const TileList& corners) {
        TileList path{corners.front()};
        for (const TilePos corner : corners) {
            const TileList leg = lineTiles(path.back(), corner);
            path.insert(path.end(), leg.begin() + 1, leg.end());
        }
        return path;
    }
};

WW_TEST(RoomBuildingTest)
#include "room_building_test.moc"
