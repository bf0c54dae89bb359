#include "tests/tools/check/checking.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <random>

namespace ww::test {

class CheckCommandTest : public QObject {
    Q_OBJECT

private slots:
    void statsMatchTheGamesOwnCounts() {
        WW_NEED_DATA();
        std::vector<QJsonArray> bySkill;
        for (const char* skill : {"0", "1", "2", "3"}) {
            const ProgramRun run = runCli({"stats", pathText(dataPath("data/shareware")), "--skill", skill, "--json"});
            bySkill.push_back(QJsonDocument::fromJson(run.out.toUtf8())["maps"].toArray());
        }
        const std::vector<QStringList> rows = readTable("data/shareware-totals.tsv");
        QCOMPARE(rows.size(), 40U);
        for (const QStringList& row : rows) {
            const QJsonObject map = bySkill[row[2].toInt()][row[0].toInt()].toObject();
            QStringList counted;
            for (const char* field : {"kills", "treasures", "secrets", "doors", "statics", "actors"})
                counted << QString::number(map[field].toInt());
            QCOMPARE(counted, row.mid(3));
        }
    }

    void exitsWithOneOnErrorsOnly() {
        WW_NEED_DATA();
        const ProgramRun clean = runCli({"check", pathText(dataPath("data/shareware"))});
        QCOMPARE(clean.status, 0);
        QVERIFY2(clean.err.contains("10 maps: 0 errors, 4 warnings"), qPrintable(clean.err));
        QCOMPARE(clean.out.count("[patrol-dead-end]\n"), 3);

        const ProgramRun broken = runCli({"check", pathText(dataPath("faults")), "--map", "1", "--json"});
        QCOMPARE(broken.status, 1);
        const QJsonObject finding = QJsonDocument::fromJson(broken.out.toUtf8())["findings"][0].toObject();
        QCOMPARE(finding["rule"].toString(), "start-missing");
        QVERIFY(finding["x"].isNull());
    }

    void fixesListsAndSaves() {
        const Scratch scratch;
        Map map = sketch({"#######", "#@.-2X#", "#######"}, 64);
        must(projectAround(map).saveAs(scratch / "mod"));
        const ProgramRun run = runCli({"check", pathText(scratch / "mod"), "--map", "0", "--fix"});
        QCOMPARE(run.status, 0);
        QVERIFY2(run.out.startsWith("E1M1 3,1: fixed: Turn the door [door-orientation]\n"), qPrintable(run.out));
        map.set(Plane::Walls, {3, 1}, 90);
        QVERIFY(must(Project::open(scratch / "mod")).set().findMap(0)->planes == map.planes);
    }

    void blamesAnElevatorToAnEmptySlotUnlessSilenced() {
        const Scratch scratch;
        Project project = projectAround(sketch({"#####", "#@.X#", "#####"}, 64));
        must(project.saveAs(scratch / "mod"));
        const ProgramRun run = runCli({"check", pathText(scratch / "mod")});
        QCOMPARE(run.status, 1);
        QCOMPARE(run.out.count("[next-map-missing]"), 1);
        project.settings().silenced.push_back({1, "next-map-missing", {}});
        must(project.save());
        QCOMPARE(runCli({"check", pathText(scratch / "mod")}).status, 0);
    }

    void followsTheTarget() {
        Map map = sketch({"######", "#@..X#", "######"}, 128);
        map.set(Plane::Walls, {2, 1}, 200);
        QCOMPARE(complaintsAbout(map), "map-size; floor-code-invalid 2,1");
        QCOMPARE(complaintsAbout(map, "ecwolf"), "floor-code-invalid 2,1");
        QCOMPARE(complaintsAbout(map, "mod"), "");

        const Map plugged = sketch({"#########", "#@P....X#", "###.#.###", "###...###", "#########"}, 64);
        QCOMPARE(complaintsAbout(plugged), "exit-needs-short-push 5,1");
        QCOMPARE(complaintsAbout(plugged, "wolf4sdl"), "");
    }

    void followsTheModsDefinitions() {
        Map map = sketch({"########", "#@.|.|X#", "########"}, 128);
        map.set(Plane::Objects, {2, 1}, 500);
        Project project = projectAround(map);
        must(project.setDefinitionsJson(R"({"version": 1, "limits": {"mapSize": 128, "doors": 1},
            "objects": [{"code": 500, "name": "Crate", "kind": "scenery", "blocking": true}]})"));
        QCOMPARE(complaintsOf(checkerFor(project).check(map, 0)).join("; "), "door-limit; exit-unreachable 2,1");
    }

    void callsNothingUnreachableBehindAnUnfamiliarCode() {
        Map map = sketch({"########", "#@.#.$X#", "########"}, 128);
        QCOMPARE(complaintsAbout(map, "mod"), "exit-unreachable 3,1; treasure-unreachable 5,1");
        map.set(Plane::Walls, {3, 1}, 104);
        const MapReport report = checkerFor(projectAround(map), "mod").check(map, 0);
        QCOMPARE(complaintsOf(report), QStringList());
        QCOMPARE(report.skills[3].completion.exit, Verdict::Undecided);
        QVERIFY(std::ranges::none_of(report.findings,
                                     [](const Finding& finding) { return finding.rule == "reachability-undecided"; }));
    }

    void survivesRandomMaps() {
        std::mt19937 random(9);  // NOLINT(cert-msc32-c,cert-msc51-cpp): a failure must repeat.
        constexpr std::array<Code, 14> kTiles{1, 1, 21, 0, 90, 93, 106, 107, 108, 108, 108, 108, 109, 70};
        constexpr std::array<Code, 14> kObjects{98, 98, 98, 20, 24, 43, 52, 91, 99, 113, 124, 138, 196, 214};
        for (int round = 0; round < 60; ++round) {
            Map map = Map::blank("Noise", 1 + round % 14, 1 + round / 4);
            for (const TilePos pos : map.tiles()) {
                map.set(Plane::Walls, pos, kTiles[random() % kTiles.size()]);
                map.set(Plane::Objects, pos, random() % 3 == 0 ? kObjects[random() % kObjects.size()] : 0);
            }
            for (const Finding& finding : checkerFor(projectAround(map)).check(map, 0).findings) {
                QVERIFY(!finding.where || map.contains(*finding.where));
                QVERIFY(std::ranges::all_of(finding.fixes, [&](const Fix& fix) { return fix.fits(map); }));
            }
        }
    }
};

WW_TEST(CheckCommandTest)

}  // namespace ww::test

#include "check_command_test.moc"
