#include "tests/support/open_set.h"
#include "tests/tools/exchange/helpers.h"

#include <QFile>

namespace ww::test {

class LaunchTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;

    [[nodiscard]] Path path(std::string_view name) const { return *m_scratch / name; }

    /// Runs a stand-in that keeps a copy of its folder, and then does `ending`.
    [[nodiscard]] ProgramRun launch(const QString& engine, const QString& ending = {},
                                    const QString& slot = "1") const {
        std::filesystem::remove_all(path("seen"));
        writeText(
            path("engine"),
            "#!/bin/sh\ncp -r . \"$(dirname \"$0\")/seen\"\necho \"$@\" > \"$(dirname \"$0\")/arguments\"\n" + ending);
        QFile::setPermissions(pathText(path("engine")), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        return runCli({"launch", pathText(path("mod")), "--engine", engine, "--map", slot, "--program",
                       pathText(path("engine"))});
    }

private slots:
    void init() {
#ifdef Q_OS_WIN
        WW_SKIP("The stand-in engine is a shell script");
#endif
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
        QCOMPARE(readText(path("arguments")), "--data wl6 --tedlevel MAP02 --hard --nowait\n");
        QVERIFY(launch("ecwolf", {}, "4").err.contains("slot 2 is empty"));
    }

    void theEnginesOwnMessageIsPassedOn() {
        const ProgramRun run = launch("wolf4sdl", "echo Wrong data >&2; exit 3");
        QVERIFY(run.status == 2 && run.err.contains("status 3: Wrong data"));
        writeText(path("game/WOLF3D.EXE"), "program");
        QVERIFY(launch("dosbox", "echo Too many doors > GAME.LOG").err.contains("the game stopped: Too many doors"));
    }
};

WW_TEST(LaunchTest)

}  // namespace ww::test

#include "launch_test.moc"
