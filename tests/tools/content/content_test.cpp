#include "tests/support/open_set.h"
#include "tests/tools/exchange/helpers.h"
#include "tools/content/difference.h"
#include "tools/project/project.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <random>

namespace ww::test {

class ContentTest : public QObject {
    Q_OBJECT

    static constexpr const char* kGem =
        R"({"version": 1, "objects": [{"code": 300, "name": "Gem", "kind": "scenery"}]})";
    std::unique_ptr<Scratch> m_scratch;

    [[nodiscard]] Path path(std::string_view name) const { return *m_scratch / name; }
    [[nodiscard]] QString at(std::string_view name) const { return pathText(path(name)); }
    [[nodiscard]] Project open(std::string_view name) const { return must(Project::open(path(name))); }
    void change(std::string_view name, const std::function<void(Project&)>& edit) const {
        Project project = open(name);
        edit(project);
        must(project.save());
    }
    void branch() const {
        mustRun({"copy", at("mod"), at("ours")});
        mustRun({"copy", at("mod"), at("theirs")});
    }
    [[nodiscard]] ProgramRun merge() const {
        return runCli({"merge", at("mod"), at("ours"), at("theirs"), "-o", at("out")});
    }

private slots:
    void init() {
        m_scratch = std::make_unique<Scratch>();
        writeSetFiles({sampleMaps(4)}, path("mod"));
    }

    void diffSeesDefinitionsAndSettingsButNotTheirLayout() {
        branch();
        writeText(path("ours/wolfwright-definitions.json"), kGem);
        writeText(path("ours/wolfwright.json"), R"({"target": "ecwolf"})");
        const ProgramRun run = runCli({"diff", at("mod"), at("ours")});
        QCOMPARE(run.status, 1);
        QCOMPARE(run.out, "definitions: objects 300: differs\nsettings: target: differs\n");
        const auto json = QJsonDocument::fromJson(runCli({"diff", at("mod"), at("ours"), "--json"}).out.toUtf8());
        QCOMPARE(json["definitions"].toArray(), QJsonArray{"objects 300"});

        writeText(path("theirs/wolfwright-definitions.json"), QString("// mine\r\n") + kGem);
        writeText(path("theirs/wolfwright.json"), R"({"version": 1, "target":"ecwolf"})");
        mustRun({"diff", at("ours"), at("theirs")});
        mustRun({"unpack", at("ours"), at("src")});
        mustRun({"diff", at("ours"), at("src")});
        writeText(path("theirs/a.wmc"), "[Objects]\n301=O,30,0000,Coin\n");
        QCOMPARE(runCli({"diff", at("src"), at("theirs")}).out, "definitions: wmc: differs\n");
    }

    void mergeJoinsLinksDefinitionsCommentsAndTheWmc() {
        writeText(path("mod/wolfwright-definitions.json"), kGem);
        branch();
        writeText(path("ours/wolfwright.json"), R"({"links": {"wall/0": "a.png"}, "mine": 1})");
        writeText(path("theirs/wolfwright.json"), R"({"links": {"wall/2 twin": "art/b.png"}, "yours": 2})");
        writeText(path("ours/wolfwright-definitions.json"),
                  QString("// ours\n") + QString(kGem).replace("Gem", "Ruby"));
        writeText(
            path("theirs/wolfwright-definitions.json"),
            QString(kGem).replace("}]", ", \"blocking\": true}, /* theirs */ {\"code\": 301, \"name\": \"Coin\"}]"));
        writeText(path("theirs/a.wmc"), "[Objects]\n302=O,30,0000,Cup\n");
        QCOMPARE(merge().status, 0);
        const Project out = open("out");
        QCOMPARE(text(out.settings().links.at("wall/0")), "../ours/a.png");
        QCOMPARE(text(out.settings().links.at("wall/2 twin")), "../theirs/art/b.png");
        QCOMPARE(text(out.settings().otherFields), R"({"mine":1,"yours":2})");
        const Definitions& game = out.definitions();
        QCOMPARE(text(game.object(300).name + game.object(301).name + game.object(302).name), "RubyCoinCup");
        QVERIFY(game.object(300).blocking);
        QVERIFY(text(out.definitionsJson()).contains("// ours") &&
                text(out.definitionsJson()).contains("/* theirs */"));

        writeText(path("theirs/wolfwright-definitions.json"), QString(kGem).replace("Gem", "Opal"));
        QCOMPARE(merge().out, "conflict: definitions: changed on both sides\n");
    }

    void mergeFollowsAMovedMapWithItsSilencesAndLevel() {
        branch();
        change("ours", [](Project& project) {
            must(project.moveMaps({{0, 2}, {1, 0}, {2, 1}}));
            project.set().findMap(2)->set(Plane::Objects, {5, 5}, 500);
            project.set().findMap(2)->name = "Renamed";
        });
        change("theirs", [](Project& project) {
            project.set().findMap(0)->set(Plane::Objects, {9, 9}, 600);
            project.settings().silenced = {{0, "border-open", {}}};
            must(project.setDefinitionsJson(R"({"version": 1, "levels": [{"slot": 0, "parSeconds": 777}]})"));
        });
        for (const auto& [one, other] : {std::pair{"ours", "theirs"}, {"theirs", "ours"}}) {
            mustRun({"merge", at("mod"), at(one), at(other), "-o", at("out")});
            const Project out = open("out");
            QCOMPARE(out.set().findMap(2)->at(Plane::Objects, {9, 9}), 600);
            QCOMPARE(out.set().findMap(2)->at(Plane::Objects, {5, 5}), 500);
            QVERIFY(*out.set().findMap(0) == *sampleMaps(4).find(1));
            QCOMPARE(out.settings().silenced.at(0).slot, 2);
            QCOMPARE(out.definitions().level(2).parSeconds, 777);
        }
    }

    void aMapThatWasDuplicatedHasNotMoved() {
        branch();
        change("ours", [](Project& project) {
            project.set().maps->set(8, *project.set().findMap(0));
            project.set().findMap(0)->set(Plane::Objects, {5, 5}, 500);
        });
        change("theirs", [](Project& project) { project.set().findMap(0)->set(Plane::Objects, {9, 9}, 600); });
        QCOMPARE(merge().status, 0);
        QCOMPARE(open("out").set().findMap(0)->at(Plane::Objects, {9, 9}), 600);
    }

    void anEditToAMapThatTheOtherSideReplacedIsAConflict() {
        branch();
        change("ours", [](Project& project) { project.set().maps->set(0, Map::blank("Another", 64, 64)); });
        change("theirs", [](Project& project) { project.set().findMap(0)->set(Plane::Objects, {9, 9}, 600); });
        QCOMPARE(merge().out, "conflict: map 0: changed on both sides\n");
        QVERIFY(*open("out").set().findMap(0) == Map::blank("Another", 64, 64));
    }

    void twoMapsThatWantOneSlotAreAConflictAndBothStay() {
        branch();
        change("ours", [](Project& project) { project.set().maps->set(5, sampleMap("New", 50)); });
        change("theirs", [](Project& project) { must(project.moveMaps({{0, 5}})); });
        QCOMPARE(merge().out, "conflict: map 5: changed on both sides\n");
        QCOMPARE(text(open("out").set().findMap(5)->name), "New");
        QVERIFY(*open("out").set().findMap(6) == *sampleMaps(1).find(0));
    }

    void editsFollowRealMapsThroughAnyShuffle() {
        WW_NEED_DATA();
        const ModContent base{{must(openGameSet(dataPath("data/shareware"))).maps}};
        std::mt19937 random(1992);
        for (int round = 0; round < 40; ++round) {
            std::vector<int> places(14);
            std::iota(places.begin(), places.end(), 0);
            std::ranges::shuffle(places, random);
            ModContent ours{{MapSet()}};
            ModContent theirs = base;
            for (const int slot : base.set.usedSlots()) {
                Map map = *base.set.findMap(slot);
                map.name = round % 2 == 0 ? "" : map.name;
                for (int edit = 0; edit < 5 * round; ++edit)
                    map.planes[edit % 2].cells()[random() % 4096] = static_cast<Code>(random() % 60);
                ours.set.maps->set(places[slot], map);
                theirs.set.findMap(slot)->set(Plane::Flats, {0, 0}, static_cast<Code>(1000 + slot));
            }
            QCOMPARE(must(mergeContent(base, ours, theirs, {})).conflictCount(), 0U);
            for (const int slot : base.set.usedSlots())
                QCOMPARE(ours.set.findMap(places[slot])->at(Plane::Flats, {0, 0}), 1000 + slot);
        }
    }

    void backupsHoldTheWmcAndRestoreIt() {
        writeText(path("mod/a.wmc"), "[Objects]\n302=O,30,0000,Cup\n");
        change("mod", [](Project& project) { project.set().findMap(0)->name = "Edited"; });
        writeText(path("mod/a.wmc"), "[Objects]\n302=O,30,0000,Mug\n");
        Project project = open("mod");
        must(project.restore(project.backups().front()));
        QCOMPARE(text(open("mod").definitions().object(302).name), "Cup");
        QVERIFY(readText(project.backups().front().folder / "a.wmc").contains("Mug"));
    }

    void packKeepsARelativeBaseWhereverItWrites() {
        writeSetFiles(sampleSet(), path("base"));
        writeText(path("mod/wolfwright.json"), "{\"version\": 1, \"base\": \"../base\" // the game\n}");
        mustRun({"unpack", at("mod"), at("a/b/src"), "--own"});
        mustRun({"pack", at("a/b/src"), at("x/y/z/out")});
        QVERIFY(open("x/y/z/out").set().swap);
        QCOMPARE(readText(path("x/y/z/out/wolfwright.json")),
                 "{\"version\": 1, \"base\": \"../../../../base\" // the game\n}");
        const FileContents before = contentsOf(path("mod"));
        mustRun({"pack", at("a/b/src"), at("mod")});
        QCOMPARE(differences(before, contentsOf(path("mod"))), "");
    }

    void sourcesWhoseManifestNamesNoHomeStillPack() {
        writeSetFiles(sampleSet(), path("base"));
        writeText(path("mod/wolfwright.json"), R"({"base": "../base"})");
        mustRun({"unpack", at("mod"), at("src"), "--own"});
        writeText(path("src/manifest.json"),
                  readText(path("src/manifest.json")).remove(QRegularExpression(",\n  \"home\": \"[^\"]*\"")));
        QVERIFY(!readText(path("src/manifest.json")).contains("home"));
        for (const char* out : {"beside", "deeper/out"}) {
            mustRun({"pack", at("src"), at(out)});
            QVERIFY(open(out).set().swap);
        }
    }

    void aModInheritsFromItsBaseMod() {
        writeSetFiles(sampleSet(), path("base"));
        writeText(path("base/a.wmc"), "[Objects]\n302=O,30,0000,Cup\n");
        writeText(path("base/wolfwright.json"), R"({"edition": "spear", "target": "ecwolf"})");
        writeText(path("base/wolfwright-definitions.json"),
                  QString(kGem).replace("}]", "}], \"palette\": [{\"first\": 1, \"rgb\": [63, 1, 40, 9, 60, 33]}]"));
        writeText(path("mod/wolfwright.json"), R"({"base": "../base"})");
        writeText(path("mod/wolfwright-definitions.json"),
                  R"({"version": 1, "objects": [{"code": 300, "blocking": true}]})");
        const Project mod = open("mod");
        QCOMPARE(text(mod.definitions().object(300).name + mod.definitions().object(302).name), "GemCup");
        QVERIFY(mod.definitions().object(300).blocking && mod.definitions().edition() == Edition::Spear);
        QCOMPARE(text(mod.targetId()), "ecwolf");

        mustRun({"unpack", at("mod"), at("src")});
        mustRun({"pack", at("src"), at("out")});
        QVERIFY(must(openGameSet(path("out"))).swap == sampleSwap());
        std::filesystem::remove_all(path("base"));
        QVERIFY(errorOf(Project::open(path("mod"))).contains("The base game is not used"));
    }
};

WW_TEST(ContentTest)

}  // namespace ww::test

#include "content_test.moc"
