#include "tests/support/sketch/sketch.h"
#include "tests/support/test.h"
#include "tools/edit/adjust.h"
#include "tools/edit/catalogue.h"
#include "tools/edit/doors.h"
#include "tools/edit/draw_room.h"
#include "tools/edit/replace.h"
#include "tools/edit/scatter.h"
#include "tools/edit/stamp.h"
#include "tools/edit/stamp_folder.h"
#include "tools/edit/stamp_text.h"
#include "tools/edit/surroundings.h"

using namespace ww;
using namespace ww::test;

namespace {

Map drawnOn(Map map, const Edit& edit) {
    edit.applyTo(map);
    return map;
}

TileSelection boxOf(TilePos first, TilePos last) {
    const TileList tiles = rectangleTiles({first, last});
    return {tiles.begin(), tiles.end()};
}

}  // namespace

class DrawingTest : public QObject {
    Q_OBJECT

    const Definitions& m_game = wolfenstein();

private slots:
    void aSwitchGoesOnItsWallAndGoesWithIt() {
        const Definitions game = wolfensteinWith(
            R"({"version": 2, "objects": [{"code": 330, "name": "Lever", "kind": "switch", "to": 331}]})");
        QCOMPARE(tileForFace(game, {Plane::Objects, 330}, {2, 1}, Direction::West), (TilePos{2, 1}));
        Map map = sketch({"#####", "#.#.#", "#####"});
        map.set(Plane::Objects, {2, 1}, 330);
        map = drawnOn(map, eraseTiles(map, game, Plane::Walls, {{2, 1}}, Assistance::Assisted));
        QCOMPARE(map.at(Plane::Objects, {2, 1}), 0);
    }

    void everyEnemyCodeIsOneChoice() {
        for (const Edition edition : {Edition::Registered, Edition::Spear}) {
            const Definitions& game = Definitions::builtIn(edition);
            for (const Code code : game.objectCodes()) {
                if (const auto enemy = enemyOf(game, code))
                    QCOMPARE(closestEnemyCode(game, *enemy), code);
            }
        }
    }

    void anEnemyThatCannotBeComesAsCloseAsItCan() {
        QCOMPARE(enemyBrush(m_game, {"Dog", Direction::West, 2, EnemyMode::Deaf}), (Brush{Plane::Objects, 176}));
        QCOMPARE(enemyBrush(m_game, {"Hans Grosse", Direction::West, 3, EnemyMode::Deaf}),
                 (Brush{Plane::Objects, 214}));
        QCOMPARE(enemyBrush(m_game, {"SS", Direction::North, 3, EnemyMode::Deaf}), (Brush{Plane::Objects, 199, true}));
        QVERIFY(!enemyBrush(m_game, {"Dragon"}));
    }

    void aModsOwnCodesTurnAndComeAsTheirOwnKind() {
        Definitions game = m_game;
        must(game.applyJson(R"({"version": 1, "objects": [{"code": 500, "name": "Standing sentry", "kind": "enemy",
            "actor": "guard", "state": "stand", "facings": ["north", "east", "south", "west"]}], "tiles": [
            {"code": 300, "name": "Gate", "kind": "door", "passage": "north-south"},
            {"code": 310, "name": "Gate", "kind": "door", "passage": "east-west"}]})",
                            "mod.json"));
        QCOMPARE(objectTurned(game, 503, true), 500);
        QCOMPARE(closestEnemyCode(game, {"Sentry", Direction::South}), 502);
        QCOMPARE(closestEnemyCode(game, {"Guard", Direction::South}), 111);
        QCOMPARE(doorTurned(game, 300), 310);
    }

    void doorsFitTheirWallsUnlessRaw() {
        const Map map = sketch({"#####", "#1#2#", "#####", "###3#", "#####"});
        QCOMPARE(drawnOn(map, paintTiles(map, m_game, {Plane::Walls, 93}, {{2, 1}})).at(Plane::Walls, {2, 1}), 92);
        QCOMPARE(drawnOn(map, paintTiles(map, m_game, {Plane::Walls, 90}, {{3, 2}})).at(Plane::Walls, {3, 2}), 91);
        QCOMPARE(paintTiles(map, m_game, {Plane::Walls, 90}, {{3, 2}}, Assistance::Raw),
                 setTile(map, Plane::Walls, {3, 2}, 90));
    }

    void aDoorTurnsWhenItsWallsAreBuiltLater() {
        const Map map = sketch({".....", "..|..", "....."});
        QCOMPARE(drawnOn(map, paintTiles(map, m_game, {Plane::Walls, 1}, {{1, 1}, {3, 1}})),
                 sketch({".....", ".#-#.", "....."}));
    }

    void ambushFloorComesAndGoesWithADeafEnemy() {
        const Map map = sketch({"#####", "#333#", "#####"});
        const Map deaf = drawnOn(map, paintTiles(map, m_game, {Plane::Objects, 110, true}, {{2, 1}}));
        QCOMPARE(deaf, sketch({"#####", "#3A3#", "#####"}));
        QCOMPARE(drawnOn(deaf, eraseTiles(deaf, m_game, Plane::Objects, {{2, 1}})), map);
        QCOMPARE(drawnOn(deaf, changeEnemies(deaf, m_game, {{2, 1}}, {.mode = EnemyMode::Stand})),
                 sketch({"#####", "#3G3#", "#####"}));
    }

    void bareAmbushFloorStaysUnderAGuardButNotUnderABoss() {
        const Map map = sketch({"3a3"});
        QCOMPARE(drawnOn(map, paintTiles(map, m_game, {Plane::Objects, 110}, {{1, 0}})), sketch({"3A3"}));
        QCOMPARE(drawnOn(map, paintTiles(map, m_game, {Plane::Objects, 214}, {{1, 0}})), sketch({"3B3"}));
    }

    void aNewStartReplacesTheOld() {
        const Map map = sketch({".@.."});
        QCOMPARE(drawnOn(map, paintTiles(map, m_game, {Plane::Objects, 20}, {{2, 0}, {3, 0}})), sketch({"...@"}));
    }

    void aFloorFillPassesAmbushTilesAndSparesThem() {
        const Map map = sketch({"1a1|1"});
        const Brush floor{Plane::Walls, 112};
        QCOMPARE(drawnOn(map, paintTiles(map, m_game, floor, fillTiles(map, m_game, floor, {0, 0}, false))),
                 sketch({"5a5|1"}));
    }

    void erasedWallsJoinTheRoomBesideThem() {
        const Map map = sketch({"4#P####"});
        QCOMPARE(drawnOn(map, eraseTiles(map, m_game, Plane::Walls, {{2, 0}, {1, 0}, {5, 0}})), sketch({"444##1#"}));
    }

    void aRoomTakesAFreeCodeAndKeepsASharedDoor() {
        const Map map = sketch({"#######", "#1|####", "#2#####", "#######"});
        QCOMPARE(drawnOn(map, drawRoom(map, m_game, {{2, 0}, {6, 3}}, 1)),
                 sketch({"#######", "#1|333#", "#2#333#", "#######"}));
    }

    void withNoFreeCodeARoomTakesTheRarest() {
        Map map = Map::blank("Full", 36, 2);
        for (const TilePos pos : map.tiles())
            map.set(Plane::Walls, pos, static_cast<Code>(108 + pos.x));
        map.set(Plane::Walls, {20, 0}, 1);
        QVERIFY(!freeFloorCode(map, m_game));
        QCOMPARE(leastUsedFloorCode(map, m_game), 128);
    }

    void scatterMixesOneFamilyOverWallsOnly() {
        const Map map = sketch({"#X|."}, 32);
        const Map mixed =
            drawnOn(map, scatterWalls(map, m_game, wallVariants(m_game, 8), rectangleTiles(map.tiles()), 7));
        std::map<Code, int> counts;
        for (const Code code : mixed.plane(Plane::Walls).cells())
            ++counts[code];
        for (const Code kept : {21, 90, 108})
            QCOMPARE(counts.extract(kept).mapped(), 1);
        QCOMPARE(counts.size(), 5U);
        for (const Code decorated : {5, 7, 41})
            QVERIFY(counts[decorated] > 0 && counts[decorated] * 4 < std::min(counts[8], counts[9]));
    }

    void aQuarterTurnTakesDoorsAndArrowsAlong() {
        const Map map = sketch({"#|#", ">e."});
        const Map turned = sketch({"v#", "c-", ".#"});
        QCOMPARE(turnedStamp(copyStamp(map, boxOf({0, 0}, {2, 1})), m_game, Turn::Clockwise),
                 copyStamp(turned, boxOf({0, 0}, {1, 2})));
    }

    void movedFurnitureTakesTheFloorOfItsNewRoom() {
        const Map map = sketch({"2oA2#3333"});
        const TileSelection tiles = boxOf({1, 0}, {2, 0});
        const Map lifted = drawnOn(map, liftTiles(map, m_game, tiles));
        QCOMPARE(drawnOn(lifted, pasteStamp(lifted, m_game, copyStamp(map, tiles), {6, 0})), sketch({"2222#3oA3"}));
    }

    void liftingLeavesWhatLiesAround() {
        const Map pillar = sketch({"222", "2#2", "222"});
        QCOMPARE(drawnOn(pillar, liftTiles(pillar, m_game, {{1, 1}})), sketch({"222", "222", "222"}));
        const Map cell = sketch({"###", "#2#", "###"});
        QCOMPARE(drawnOn(cell, liftTiles(cell, m_game, {{1, 1}})), sketch({"###", "###", "###"}));
    }

    void replacingKeepsFacingSkillModeAndPassage() {
        Map map = sketch({"2A.|-"});
        map.set(Plane::Objects, {2, 0}, 185);
        const TileList all = rectangleTiles(map.tiles());
        const Map officers = drawnOn(map, replaceTiles(map, m_game, {Plane::Objects, 108}, 116, all));
        QCOMPARE(brushAt(officers, m_game, Plane::Objects, {1, 0}), (Brush{Plane::Objects, 118, true}));
        QCOMPARE(officers.at(Plane::Objects, {2, 0}), 193);
        const Map locked = drawnOn(map, replaceTiles(map, m_game, {Plane::Walls, 90}, 94, all));
        QCOMPARE(locked.plane(Plane::Walls).cells(), (std::vector<Code>{109, 106, 108, 94, 95}));
        QCOMPARE(findTiles(map, m_game, {Plane::Walls, 90, false}), (TileList{{3, 0}}));
    }

    void theCatalogueListsKindsOrElseCodes() {
        const auto found = [&](Assistance assistance, std::string_view search) {
            return std::ranges::count_if(catalogueOf(m_game, Plane::Objects, {700}, assistance),
                                         [&](const CatalogueEntry& entry) { return matchesSearch(entry, search); });
        };
        QCOMPARE(found(Assistance::Assisted, "OFFICER"), 1);
        QCOMPARE(found(Assistance::Raw, "officer"), 24);
        QCOMPARE(found(Assistance::Raw, "north officer"), 6);
        QCOMPARE(found(Assistance::Assisted, "700"), 1);
    }

    void aStampReadsWhateverEditorSavedIt() {
        const Stamp stamp = must(readStamp("\xEF\xBB\xBFwolfwright-stamp 1\r\nsize 2 1\r\n\r\nplane 1\r\n\t52 .", "a"));
        QCOMPARE(stamp.footprint({}), (TileSelection{{0, 0}}));
        QCOMPARE(stamp.planes.at(Plane::Objects).cells(), (std::vector<Code>{52, 0}));
    }

    void aDamagedStampIsRefused_data() {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("message");
        QTest::newRow("newer") << "2" << "a: version 2 needs a newer Wolfwright";
        QTest::newRow("huge") << "1\nsize 65535 65535\nplane 0"
                              << "a, line 3, column 1: the text is too short for 65535x65535 tiles";
        QTest::newRow("cut short") << "1\nsize 2 1\nplane 0\n1"
                                   << "a, line 4, column 2: expected a code from 0 to 65535";
        QTest::newRow("large code") << "1\nsize 1 1\nplane 0\n70000"
                                    << "a, line 4, column 1: expected a code from 0 to 65535";
        QTest::newRow("other shape") << "1\nsize 2 1\nplane 0\n1 .\nplane 1\n0 0"
                                     << "a, line 6, column 3: expected a dot, as in the first plane";
        QTest::newRow("plane twice") << "1\nsize 1 1\nplane 0\n1\nplane 0\n1"
                                     << "a, line 6, column 1: plane 0 is given twice";
    }

    void aDamagedStampIsRefused() {
        QFETCH(QString, body);
        QFETCH(QString, message);
        QCOMPARE(errorOf(readStamp("wolfwright-stamp " + body.toStdString(), "a")), message);
    }

    void renamingAStampNeverLosesAnother() {
        const Scratch scratch;
        const StampFolder folder(scratch / "stamps");
        const Stamp door = copyStamp(sketch({"|"}), {{0, 0}});
        QCOMPARE(must(folder.add(door)), "Stamp 1");
        QCOMPARE(must(folder.add(copyStamp(sketch({"#"}), {{0, 0}}))), "Stamp 2");
        QCOMPARE(errorOf(folder.rename("Stamp 2", "Stamp 1")), "There is already a stamp called \"Stamp 1\".");
        QVERIFY(!folder.rename("Stamp 2", "../Outside"));
        must(folder.rename("Stamp 1", "Tür 1.5"));
        QCOMPARE(folder.names(), (std::vector<std::string>{"Stamp 2", "Tür 1.5"}));
        QCOMPARE(must(folder.load("Tür 1.5")), door);
    }
};

WW_TEST(DrawingTest)
#include "drawing_test.moc"
