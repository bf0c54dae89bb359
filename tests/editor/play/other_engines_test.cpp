#include "tests/editor/play/play_driver.h"
#include "tests/support/open_set.h"
#include "tests/support/stand_in.h"
#include "tools/bundled/starter_set.h"
#include "tools/launch/launch.h"

#include <QDir>
#include <QFile>

namespace ww::test {

class OtherEnginesTest : public QObject {
    Q_OBJECT

    static QStringList linesOf(const Path& file) { return text(asText(must(readFile(file)))).trimmed().split('\n'); }

    static void launch(EditorDriver& editor, const QString& engine, const Path& program) {
        if (engine != "own" || !kOwnEngine.program.empty()) {
            editor.prompts().willChoose(program);
            editor.choose("play.locate." + engine);
        }
        editor.choose("play.launch." + engine);
        editor.finishJobs();
    }

private slots:
    void theMapStartsFromATemporaryCopy_data() {
        QTest::addColumn<QString>("engine");
        QTest::addColumn<QStringList>("arguments");
        QTest::newRow("DOSBox") << "dosbox" << QStringList{"-c", "config -set cpu cycles 20000",
                                                           "-c", "mount c .",
                                                           "-c", "c:",
                                                           "-c", "game.exe tedlevel 2 normal nowait > game.log",
                                                           "-c", "exit"};
        QTest::newRow("Wolf4SDL") << "wolf4sdl" << QStringList{"--tedlevel", "2", "--normal", "--nowait"};
        QTest::newRow("ECWolf") << "ecwolf"
                                << QStringList{"--data", "wl1", "--tedlevel", "MAP03", "--normal", "--nowait"};
    }
    void theMapStartsFromATemporaryCopy() {
        WW_NEED_DATA();
        QFETCH(QString, engine);
        const Scratch scratch;
        const Path base = scratch.copyOf(dataPath("data/shareware"));
        must(writeFile(base / "MY & GAME.EXE", asBytes("the game")));
        Project mod = must(Project::open(base));
        mod.set().findMap(0)->name = "Changed";
        must(mod.saveAsMod(scratch / "mod"));
        const Bytes savedMaps = must(readFile(scratch / "mod/GAMEMAPS.WL1"));

        EditorDriver editor(std::move(mod));
        editor.document().setCurrent(editor.document().mapAt(2));
        editor.choose("play.skill.2");
        editor.document().apply(setTile(editor.map(), Plane::Walls, {0, 0}, 17), "Edit");
        launch(editor, engine, standInReportingTo(scratch.path()));
        QTRY_VERIFY_WITH_TIMEOUT(std::filesystem::exists(scratch / "folder"), 60'000);
        QTEST(linesOf(scratch / "arguments"), "arguments");
        const GameSet seen = must(openGameSet(scratch / "seen/vswap.wl1"));
        QVERIFY(*seen.findMap(2) == editor.map());
        QVERIFY(seen.swap && seen.graphics && seen.audio);
        QCOMPARE(std::filesystem::exists(scratch / "seen/game.exe"), engine == "dosbox");

        QTRY_VERIFY_WITH_TIMEOUT(!QDir(linesOf(scratch / "folder").first()).exists(), 60'000);
        QVERIFY(must(readFile(scratch / "mod/GAMEMAPS.WL1")) == savedMaps);
        QVERIFY(editor.document().isModified());
        QCOMPARE(editor.prompts().errors, QStringList());
    }

    void failuresAreExplained() {
        WW_NEED_DATA();
        const Scratch scratch;
        const Path program = standInReportingTo(scratch.path());
        must(writeFile(scratch / "complaint", asBytes("Wrong data")));
        EditorDriver editor(dataPath("data/shareware"));
        launch(editor, "dosbox", program);
        QVERIFY(editor.prompts().errors.value(0).contains("needs the game's program"));
        launch(editor, "ecwolf", program);
        QTRY_VERIFY_WITH_TIMEOUT(editor.prompts().errors.value(1).contains("exit status 3\nWrong data"), 60'000);
    }

    void theModsOwnProgramGetsTheUnsavedMap() {
        const Scratch scratch;
        const Path standIn = standInReportingTo(scratch.path());
        Project mod = starterProject();
        must(mod.saveAs(scratch / "mod"));
        must(writeFile(scratch / "mod/MyGame.exe", ownProgramOf(standIn)));
        EditorDriver editor(std::move(mod));
        editor.document().apply(setTile(editor.map(), Plane::Walls, {0, 0}, 17), "Edit");
        launch(editor, "own", standIn);
        QTRY_VERIFY_WITH_TIMEOUT(std::filesystem::exists(scratch / "folder"), 60'000);
        QVERIFY(linesOf(scratch / "arguments").contains("--tedlevel"));
        QVERIFY(*must(openGameSet(scratch / "seen/vswap.wl6")).findMap(0) == editor.map());
        QCOMPARE(editor.prompts().errors, QStringList());
    }

    void mapsAloneAreNotEnough() {
        const Scratch scratch;
        EditorDriver editor(twoRooms());
        launch(editor, "wolf4sdl", standInReportingTo(scratch.path()));
        QVERIFY(editor.prompts().errors.value(0).contains("choose a base game"));
        QVERIFY(!std::filesystem::exists(scratch / "arguments"));
    }
};

WW_TEST(OtherEnginesTest)

}  // namespace ww::test

#include "other_engines_test.moc"
