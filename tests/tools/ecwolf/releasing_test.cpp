#include "tests/support/ecwolf/lumps.h"
#include "tests/support/sketch/sketch.h"
#include "tests/support/test.h"
#include "tools/analysis/survey.h"
#include "tools/analysis/totals.h"
#include "tools/bundled/sample_mod.h"
#include "tools/bundled/starter_set.h"
#include "tools/launch/launch.h"
#include "tools/project/target.h"
#include "tools/release/release_package.h"
#include "tools/solve/solve.h"
#include "tools/transfer/transfer.h"

namespace ww::test {

class EcWolfReleasingTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    static Project released(const Project& project) {
        const ReleasePackage package = must(prepareEcWolfRelease(project));
        if (!package.errors.empty())
            throw std::runtime_error(package.errors.front());
        FileContents lumps;
        for (const NamedBlob& file : package.files)
            lumps[file.name] = file.bytes;
        Project opened = modOf(std::move(lumps));
        if (!opened.set().report.mistakes.empty())
            throw std::runtime_error(opened.set().report.mistakes.front().describe());
        return opened;
    }

    static std::vector<int> totalsOf(const Project& project) {
        const Definitions game = playedDefinitions(project);
        std::vector<int> figures;
        for (const int slot : project.set().usedSlots()) {
            for (int skill = 0; skill <= kHardestSkill; ++skill) {
                const Totals totals = countTotals(game, levelAtStart(game, *project.set().findMap(slot), skill, slot));
                figures.insert(figures.end(), {totals.kills, totals.treasures, totals.secrets, totals.doors,
                                               totals.hitPoints, totals.score, totals.ammo});
            }
        }
        return figures;
    }

    static Project corridorWith(const std::string& definitions) {
        Map map = sketch({"#######", "#@....X", "#######"});
        map.set(Plane::Objects, {4, 1}, 300);
        Project project = Project::untitled({.maps = MapSet{{map}}});
        must(project.setDefinitionsJson(definitions));
        return project;
    }

private slots:
    void theStarterGameComesBackWhole() {
        const Project starter = starterProject();
        const Project opened = released(starter);
        for (const int slot : starter.set().usedSlots())
            QVERIFY(*opened.set().findMap(slot) == *starter.set().findMap(slot));
        QCOMPARE(totalsOf(opened), totalsOf(starter));
        const GameArt before(starter.definitions(), &starter.set());
        const GameArt after(opened.definitions(), &opened.set());
        QVERIFY(after.tile(12).image == before.tile(12).image && after.tile(92).image == before.tile(92).image);
        QVERIFY(after.object(108).image == before.object(108).image &&
                after.weapon(Weapon::Pistol, 2).image == before.weapon(Weapon::Pistol, 2).image);
        QVERIFY(opened.set().audio->music(3)->events == starter.set().audio->music(3)->events);
        QVERIFY(std::ranges::equal(opened.set().swap->sound(5), starter.set().swap->sound(5)));
    }

    void theSampleModKeepsItsEnemyWeaponAndDevices() {
        const Project opened = released(sampleMod());
        QCOMPARE(totalsOf(opened), totalsOf(sampleMod()));
        QCOMPARE(opened.definitions().cast.weapons.back().attack, Attack::Projectile);
        QCOMPARE(proveFinishable(playedDefinitions(opened), *opened.set().findMap(0), {}).verdict, Verdict::Yes);
    }

    void anEnemyWithOneFacingKeepsItsCode() {
        const Project project = corridorWith(R"({"version": 2,
            "actors": [{"id": "brute", "name": "Brute", "like": "guard", "hitPoints": [30, 40, 50, 80], "score": 300}],
            "objects": [{"code": 300, "name": "Brute", "kind": "enemy", "actor": "brute", "state": "stand", "facing": "west"}],
            "levels": [{"slot": 0, "name": "A \u0022quoted\u0022 name", "equipment": {"weapons": ["chaingun"], "ammo": {"bullets": 50}}}]})");
        const Project opened = released(project);
        QVERIFY(opened.set().findMap(0)->planes == project.set().findMap(0)->planes);
        QCOMPARE(text(opened.set().findMap(0)->name), "A \"quoted\" name");
        const Definitions& game = opened.definitions();
        QCOMPARE(game.object(300).facing, Direction::West);
        QCOMPARE(game.of(game.object(300).actor).hitPoints, (std::array{30, 40, 50, 80}));
        QVERIFY(game.level(0).equipment.ammo[kBullets] == 50 &&
                game.level(0).equipment.weapons == setOf(Weapon::ChainGun));
    }

    void whatCannotBeSaidIsAnError() {
        const Project project = corridorWith(
            R"({"version": 2, "objects": [{"code": 300, "name": "Hatch", "kind": "exit", "leastSkill": 2}]})");
        QCOMPARE(must(prepareEcWolfRelease(project)).errors,
                 std::vector<std::string>{
                     "Object 300 (Hatch, skill 2 and up) depends on the skill, and ECWolf's triggers cannot."});
    }

    void anECWolfModGoesOutAsItIsWithItsOwnDefinitionsAdded() {
        Project project = modOf(harbourLumps());
        QVERIFY(released(project).content().ecWolf->lumps == harbourLumps());
        must(project.setDefinitionsJson(
            R"({"version": 2, "actors": [{"id": "Crab", "score": 999}], "levels": [{"slot": 0, "parSeconds": 7}]})"));
        const Project opened = released(project);
        QCOMPARE(totalsOf(opened), totalsOf(project));
        QCOMPARE(opened.definitions().level(0).parSeconds, 7);
        QCOMPARE(opened.definitions().nextSlot(0, false), 1);
    }

    void launchesAsAPk3OverItsBaseGame() {
        Project starter = starterProject();
        must(starter.saveAs(m_scratch / "game"));
        const Project project = must(Project::open(writeMod(harbourLumps(), m_scratch / "game/harbour.pk3")));
        std::filesystem::create_directory(m_scratch / "run");
        QCOMPARE(must(prepareLaunch(OtherEngine::EcWolf, project, 1, 2, m_scratch / "run")),
                 (std::vector<std::string>{"--data", "wl6", "--file", "mod.pk3", "--tedlevel", "CELLAR", "--normal",
                                           "--nowait"}));
        QVERIFY(entriesIn(m_scratch / "run/mod.pk3") == harbourLumps());
    }

    void aWallThatHidesAnEnemyStaysHollowInUwmf() {
        Map map = sketch({"#####", "#@..X", "#####"});
        map.set(Plane::Objects, {2, 0}, 108);
        std::vector<std::string> notes;
        must(exportUwmf(Project::untitled({.maps = MapSet{{map}}}), {0}, m_scratch / "hollow.wad", notes));
        const Project opened = must(Project::open(m_scratch / "hollow.wad"));
        QVERIFY(opened.definitions().tile(opened.set().findMap(0)->at(Plane::Walls, {2, 0})).isHollow);
    }

    void exportedUwmfPlaysAsTheMapDid() {
        Map map = sketch({"#########", "#@.A|200X", "#P#######", "#.#######", "#.#######", "#########"});
        GameSet set{.maps = MapSet{{map}}};
        std::vector<std::string> notes;
        must(exportUwmf(Project::untitled(set), {0}, m_scratch / "level.wad", notes));
        const Project opened = must(Project::open(m_scratch / "level.wad"));
        QVERIFY(opened.isUwmf(0));
        const GameState level = levelAtStart(playedDefinitions(opened), *opened.set().findMap(0));
        QVERIFY(level.actorPool[0].ambusher && level.totals == (Counts{.kills = 1, .secrets = 1}));
        QCOMPARE(proveFinishable(playedDefinitions(opened), *opened.set().findMap(0), {}).shortPushes.outcome,
                 Outcome::SecretElevator);
    }
};

WW_TEST(EcWolfReleasingTest)

}  // namespace ww::test

#include "releasing_test.moc"
