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

    void leavesTheStarterGameAsDosNeedsIt() {
        QCOMPARE(starterSet().swap->spriteCount(), 436);
        QCOMPARE(starterSet().usedSlots(), (std::vector{0, 1, 2}));
        QCOMPARE(must(findTarget(starterProject())).id, "dos");
    }
};

WW_TEST(SampleModTest)
#include "sample_mod_test.moc"
