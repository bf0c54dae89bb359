#include "tests/support/open_set.h"
#include "tests/support/stand_in.h"
#include "tests/tools/exchange/helpers.h"

#include <QFile>

namespace ww::test {

class LaunchTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;

    [[nodiscard]] Path path(std::string_view name) const { return *m_scratch / name; }

    [[nodiscard]] ProgramRun launch(const QString& engine, const QString& slot = "1") const {
        QStringList words{"launch", pathText(path("mod")), "--engine", engine, "--map", slot};
        const Path standIn = standInReportingTo(m_scratch->path());
        if (kIsWindows && engine == "own")
            return runCli(words);
        return runCli(words << "--program" << pathText(standIn));
    }

    [[nodiscard]] QString argumentsGiven() const { return QString(readText(path("arguments"))).simplified(); }

private slots:
    void init() {
        m_scratch = std::make_unique<Scratch>();
        writeSetFiles(sampleSet(), path("game"));
        writeSetFiles({.audio = sampleAudio()}, path("between"));
        writeText(path("between/wolfwright.json"), R"({"base": "../game"})");
        GameSet mod{sampleMaps(2)};
        mod.maps->set(4, sampleMap("Past a gap", 4));
        writeSetFiles(mod, path("mod"), "ABC");
        writeText(path("mod/wolfwright.json"), R"({"base": "../between"})");
    }

    void dosBoxGetsTheRightProgramItsExtensionAndThePlayersSettings() {
        for (const char* name : {"WOLF3D.EXE", "SPEAR.EXE", "A-LARGER-TOOL.EXE", "CONFIG.WL6"})
            writeText(path("game") / name, name);
        QCOMPARE(launch("dosbox").status, 0);
        QCOMPARE(readText(path("seen/game.exe")) + readText(path("seen/config.wl6")), "WOLF3D.EXECONFIG.WL6");
        const GameSet seen = must(openGameSet(path("seen/vswap.wl6")));
        QVERIFY(seen.findMap(4) && seen.graphics && seen.audio);

        writeText(path("mod/OWN.EXE"), "own");
        writeText(path("mod/SETUP.EXE"), "a larger installer");
        QCOMPARE(launch("dosbox").status, 0);
        QVERIFY(readText(path("seen/game.exe")) == "own" && std::filesystem::exists(path("seen/vswap.abc")));
    }

    void ecWolfGetsAnExtensionThatItKnows() {
        QCOMPARE(launch("ecwolf").status, 0);
        QCOMPARE(argumentsGiven(), "--data wl6 --tedlevel MAP02 --hard --nowait");
        QVERIFY(launch("ecwolf", "4").err.contains("slot 2 is empty"));
    }

    void aModsWindowsProgramRunsFromTheCopyWithWhatLiesBesideIt() {
        writeText(path("mod/OLD.EXE"), "MZ, for DOS");
        QVERIFY(launch("own").err.contains("there is no Windows program"));

        must(writeFile(path("mod/My Game.exe"), ownProgramOf(standInReportingTo(m_scratch->path()))));
        for (const char* name : {"mod/SDL.dll", "mod/music/one.ogg", "mod/.git/config"}) {
            std::filesystem::create_directories(path(name).parent_path());
            writeText(path(name), name);
        }
        QCOMPARE(launch("own").status, 0);
        QVERIFY(argumentsGiven().endsWith("--tedlevel 1 --hard --nowait"));
        QCOMPARE(readText(path("seen/SDL.dll")) + readText(path("seen/music/one.ogg")), "mod/SDL.dllmod/music/one.ogg");
        QVERIFY(std::filesystem::exists(path("seen/My Game.exe")) && !std::filesystem::exists(path("seen/.git")));
        QVERIFY(must(openGameSet(path("seen/vswap.abc"))).findMap(4));

        QCOMPARE(launch("dosbox").status, 0);
        QCOMPARE(readText(path("seen/game.exe")), "MZ, for DOS");
    }

    void theEnginesOwnMessageIsPassedOn() {
        writeText(path("complaint"), "Wrong data");
        const ProgramRun run = launch("wolf4sdl");
        QVERIFY(run.status == 2 && run.err.contains("status 3: Wrong data"));
        writeText(path("game/WOLF3D.EXE"), "program");
        writeText(path("GAME.LOG"), "Too many doors");
        QVERIFY(launch("dosbox").err.contains("the game stopped: Too many doors"));
    }
};

WW_TEST(LaunchTest)

}  // namespace ww::test

#include "launch_test.moc"
