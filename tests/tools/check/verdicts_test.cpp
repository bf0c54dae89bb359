#include "tests/support/sets/sample_set.h"
#include "tests/tools/check/checking.h"
#include "tools/solve/solve.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace ww::test {

class VerdictsTest : public QObject {
    Q_OBJECT

    static Map level(std::initializer_list<std::string_view> rows) { return sketch(rows, 64); }
    static Map cabin() { return level({"####", "#@.X", "####"}); }

    static Proof proofOf(const Map& map, std::string_view target = "dos") {
        return proveFinishable(checkerFor(projectAround(map), target).definitions(), map, {});
    }

    static std::vector<Finding> findingsOf(const Project& project, int slot, std::string_view rule,
                                           std::string_view target = {}) {
        std::vector<Finding> findings = checkerFor(project, target).check(*project.set().findMap(slot), slot).findings;
        std::erase_if(findings, [&](const Finding& finding) { return finding.rule != rule; });
        return findings;
    }

private slots:
    void spearsLastFloorStartsWithTheGoldKey() {
        const Map map = level({"######", "#@.!.X", "######"});
        const Definitions& spear = Definitions::builtIn(Edition::Spear);
        QCOMPARE(proveFinishable(spear, map, {.slot = 20}).verdict, Verdict::Yes);
        QCOMPARE(proveFinishable(spear, map, {.slot = 19}).verdict, Verdict::No);
    }

    void aLockThatAnEnemyIsMeantToOpenLeavesTheExitUndecided() {
        const Map woken = level({"#########", "#@.!..G.X", "#########"});
        const Map patrolled = level({"###########", "#@.g..!22.X", "###########"});
        for (const Map& map : {woken, patrolled}) {
            QVERIFY2(!complaintsAbout(map).contains("exit-unreachable"), qPrintable(complaintsAbout(map)));
            QCOMPARE(proofOf(map).verdict, Verdict::Undecided);
            QVERIFY(text(proofOf(map).reason).contains("an enemy to open"));
        }
        const Map unheard = level({"#########", "#@.!22G2X", "#########"});
        const Map deaf = level({"#########", "#@.!..A.X", "#########"});
        const Map onOurSide = level({"#########", "#@.G.!22X", "#########"});
        for (const Map& map : {unheard, deaf, onOurSide}) {
            QVERIFY(complaintsAbout(map).contains("exit-unreachable"));
            QCOMPARE(proofOf(map).verdict, Verdict::No);
        }
    }

    void aModsOwnCodeLeavesTheProofUndecided() {
        Map map = level({"#######", "#@.#..X", "#######"});
        map.set(Plane::Objects, {2, 1}, 400);
        QCOMPARE(proofOf(map).verdict, Verdict::No);
        QCOMPARE(proofOf(map, "mod").verdict, Verdict::Undecided);
        QVERIFY(text(proofOf(map, "mod").reason).contains("object 400 at 2,1"));
    }

    void inEcWolfAPushwallSlidesOverSceneryWhichStillBlocks() {
        const Map aside = level({"########", "#@.Po..#", "###.####", "###.X###", "########"});
        QVERIFY(complaintsAbout(aside, "dos").contains("exit-unreachable"));
        QCOMPARE(complaintsAbout(aside, "ecwolf"), "");
        QCOMPARE(proofOf(aside, "ecwolf").verdict, Verdict::Yes);
        const Map beyond = level({"########", "#@.Po..#", "####.###", "####.X##", "########"});
        QCOMPARE(proofOf(beyond, "ecwolf").verdict, Verdict::No);
    }

    void aClosingRunNeedsRoomToItsEnd() {
        const auto hall = [](int length) {
            Map map = level(
                {"###", "#.#", "#.#", "#.#", "#.#", "#.#", "#.#", "#.#", "#.#", "#.#", "#.#", "#.#", "#@#", "###"});
            map.set(Plane::Objects, {1, length}, 99);
            return map;
        };
        QCOMPARE(complaintsAbout(hall(10)), "");
        QCOMPARE(proofOf(hall(10)).verdict, Verdict::Yes);
        QCOMPARE(complaintsAbout(hall(3)), "victory-blocked 1,3");
    }

    void aGuardStandingOnALoopBlocksIt() {
        QCOMPARE(complaintsAbout(level({"########", "#>g..v@X", "#.###.##", "#^...<##", "########"})), "");
        QCOMPARE(complaintsAbout(level({"########", "#>g..v@X", "#.###.##", "#^.G.<##", "########"})),
                 "patrol-blocked 2,1");
    }

    void fireballsNeedMorePlacesInALongRoom() {
        const auto room = [](int length) {
            Map map = cabin();
            for (const TilePos pos : TileRect{{1, 3}, {length, 3}})
                map.set(Plane::Walls, pos, 109);
            map.set(Plane::Objects, {1, 3}, 160);
            for (const TilePos pos : TileRect{{1, 10}, {60, 11}})
                map.set(Plane::Objects, pos, 124);
            return projectAround(map);
        };
        QCOMPARE(findingsOf(room(6), 0, "projectile-headroom").size(), 0U);
        QCOMPARE(findingsOf(room(40), 0, "projectile-headroom").size(), 1U);
    }

    void anEpisodeThatOnlyGoesRoundIsBlamedWhereItTurnsBack() {
        Project project = projectAround(cabin());
        MapSet& maps = *project.set().maps;
        for (int slot = 0; slot < 10; ++slot)
            maps.set(slot, cabin());
        maps.find(8)->set(Plane::Objects, {2, 1}, 178);
        const auto blamed = [&] {
            std::vector<int> found = maps.usedSlots();
            std::erase_if(found, [&](int slot) { return findingsOf(project, slot, "episode-endless").empty(); });
            return found;
        };
        maps.set(0, level({"####", "#@0X", "####"}));
        QCOMPARE(blamed(), std::vector<int>());
        maps.set(4, level({"####", "#@0X", "####"}));
        QCOMPARE(blamed(), std::vector{4});
    }

    void theLastLevelIsToldHowToEndTheGame() {
        const Project project = projectAround(level({"####", "#@0X", "####"}));
        QVERIFY(text(findingsOf(project, 0, "next-map-missing").at(0).message).contains("victory tile"));
    }

    void theSpearNeedsTheLastFloor() {
        Project project = projectAround(level({"####", "#@.#", "####"}));
        must(project.setEdition(Edition::Spear));
        project.set().findMap(0)->set(Plane::Objects, {2, 1}, 74);
        QVERIFY(text(findingsOf(project, 0, "next-map-missing").at(0).message).contains("slot 20"));
        project.set().maps->set(20, cabin());
        QVERIFY(findingsOf(project, 0, "next-map-missing").empty());
    }

    void eachTargetIsAskedWhatItLoads() {
        Project project = projectAround(cabin());
        project.set().maps->set(5, cabin());
        project.set().maps->set(6, cabin());
        project.set().findMap(0)->set(Plane::Objects, {2, 1}, 73);
        QCOMPARE(findingsOf(project, 5, "slot-gap", "ecwolf").size(), 1U);
        QCOMPARE(findingsOf(project, 6, "slot-gap", "ecwolf").size() + findingsOf(project, 5, "slot-gap", "dos").size(),
                 0U);
        QCOMPARE(findingsOf(project, 0, "object-code-crash", "dos").size(), 1U);
        QCOMPARE(findingsOf(project, 0, "object-code-crash", "wolf4sdl").size(), 0U);

        project.set().maps->variant.layout = MapLayout::WdcPlanes;
        for (const char* target : {"dos", "wolf4sdl", "ecwolf"})
            QCOMPARE(text(checkerFor(project, target).assetFindings().at(0).rule), "map-format");
        QVERIFY(checkerFor(project, "mod").assetFindings().empty());
        project.settings().target = "ecwolf";
        QVERIFY(playedDefinitions(project).limits.doors > 64);
    }

    void aModThatNumbersItsSpritesItsOwnWayLacksNone() {
        Project project = projectAround(level({"#####", "#@.GX", "#####"}));
        project.set().swap = sampleSwap();
        QCOMPARE(findingsOf(project, 0, "sprite-missing", "dos").size(), 1U);
        QCOMPARE(findingsOf(project, 0, "sprite-missing", "mod").size(), 0U);
    }

    void aLockIsNamedAfterTheModsOwnKey() {
        Map map = level({"######", "#@.|2X", "######"});
        map.set(Plane::Walls, {3, 1}, 96);
        Project project = projectAround(map);
        QCOMPARE(text(surveyMap(project.definitions(), map).areas.doors.at(0).lock), "keyless");
        must(project.setDefinitionsJson(
            R"({"version": 1, "objects": [{"code": 76, "name": "Red key", "kind": "pickup", "pickup": "thirdkey"}]})"));
        QCOMPARE(text(surveyMap(project.definitions(), map).areas.doors.at(0).lock), "red");
    }

    void oneCauseIsOneFindingWithItsCellsAndOneFix() {
        Map map = level({"########", "#@.   .X", "###   ##", "########"});
        Project project = projectAround(map);
        const Finding finding = findingsOf(project, 0, "floor-code-invalid").at(0);
        QCOMPARE(complaintsAbout(map), "floor-code-invalid 3,1");
        QCOMPARE(finding.cells.size(), 6U);
        finding.fixes.at(0).applyTo(map);
        QCOMPARE(complaintsAbout(map), "");

        const Scratch scratch;
        const auto json = QJsonDocument::fromJson(
            runCli({"check", pathText(writeSetFiles(project.set(), scratch.path())), "--map", "0", "--json"})
                .out.toUtf8());
        QCOMPARE(json["findings"][0]["cells"][5].toArray(), (QJsonArray{5, 2}));

        QCOMPARE(complaintsAbout(level({"########", "#g.g..##", "#.######", "#@.X####", "########"})),
                 "patrol-dead-end 5,1");
        QCOMPARE(complaintsAbout(level({"########", "X.@o$$$#", "########"})), "treasure-unreachable 3,1");
    }

    void aFindingThatWasSilencedAtAnyOfItsTilesStaysSilent() {
        Project project = projectAround(level({"########", "#g.g..##", "########", "#@.X####", "########"}));
        project.settings().silenced = {{0, "patrol-dead-end", TilePos{3, 1}}};
        QVERIFY(findingsOf(project, 0, "patrol-dead-end").at(0).silenced);
    }
};

WW_TEST(VerdictsTest)

}  // namespace ww::test

#include "verdicts_test.moc"
