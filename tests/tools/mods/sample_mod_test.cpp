#include "tools/bundled/sample_mod.h"
#include "tests/support/test.h"
#include "tools/bundled/starter_set.h"
#include "tools/check/checker.h"

using namespace ww;
using namespace ww::test;

class SampleModTest : public QObject {
    Q_OBJECT

private slots:
    void isCleanAndCanBeFinished() {
        const Scratch scratch;
        const QString folder = pathText(scratch / "sample");
        QCOMPARE(runCli({"new", folder, "--sample"}).status, 0);
        const ProgramRun check = runCli({"check", folder, "--json"});
        QVERIFY2(check.status == 0 && !check.out.contains("\"warning\""), qPrintable(check.out));
        QVERIFY(!check.out.contains("\"no\"") && !check.out.contains("\"undecided\""));
        for (const char* skill : {"0", "3"}) {
            const ProgramRun solve = runCli({"solve", folder, "--map", "0", "--skill", skill});
            QVERIFY2(solve.status == 0, qPrintable(solve.out + solve.err));
        }
        QVERIFY(runCli({"stats", folder, "--json"}).out.contains("\"sentry\":7"));
        const ProgramRun dos = runCli({"check", folder, "--target", "dos"});
        QVERIFY(dos.status == 1 && dos.out.contains("object 300 (Sentry)"));
    }

    void hasArtForAllThatItAdds() {
        const Project project = sampleMod();
        const GameArt art = shownArt(project);
        for (std::size_t kind = static_cast<std::size_t>(ActorKind::Explosive) + 1;
             kind < project.definitions().cast.actors.size(); ++kind) {
            for (const StateRow& row : project.definitions().cast.actors[kind].states)
                QVERIFY(art.hasSprite(row.sprite));
        }
        const Weapon lance = lastOf(project.definitions().cast.everyWeapon());
        QVERIFY(art.weapon(lance, 4).image == project.set().swap->sprite(435));
        QVERIFY(art.weapon(Weapon::Knife, 0).image == starterSet().swap->sprite(416));
    }

    void aModOverItPlaysAsItsReleaseDoes() {
        const Scratch scratch;
        must(sampleMod().saveAs(scratch / "base"));
        Project mod = must(Project::open(scratch / "base"));
        must(mod.saveAsMod(scratch / "mod"));
        must(mod.setDefinitionsJson(R"({"version": 2, "actors": [{"id": "sentry-spark", "wallSound": 7}]})"));
        const Cast& cast = mod.definitions().cast;
        const auto lanceSpark = cast.of(lastOf(cast.everyWeapon())).projectile.value();
        QCOMPARE(cast.of(lanceSpark).wallSound, 7);
        QCOMPARE(cast.of(lanceSpark).damage, 45);
        QVERIFY(must(Project::untitled(must(mod.selfContained()), "WL6")).definitions().cast == cast);
    }

    void leavesTheStarterGameAsDosNeedsIt() {
        QCOMPARE(starterSet().swap->spriteCount(), 436);
        QCOMPARE(starterSet().usedSlots(), (std::vector{0, 1, 2}));
        QCOMPARE(must(findTarget(starterProject())).id, "dos");
    }
};

WW_TEST(SampleModTest)
#include "sample_mod_test.moc"
