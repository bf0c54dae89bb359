// What Windows does otherwise. These hold on every system.
#include "formats/gameset/installed_games.h"
#include "formats/storage/backups.h"
#include "formats/storage/system.h"
#include "formats/storage/transaction.h"
#include "tests/support/open_set.h"
#include "tests/tools/exchange/helpers.h"
#include "tools/project/project.h"

#include <QFile>

#include <future>

#ifdef Q_OS_WIN
#include <windows.h>
#endif

namespace ww::test {

class SystemsTest : public QObject {
    Q_OBJECT

    static Project editedMod(const Path& folder) {
        mustRun({"new", pathText(folder)});
        Project mod = must(Project::open(folder));
        mod.set().findMap(0)->set(Plane::Objects, {12, 30}, 26);
        mod.set().maps->set(7, *mod.set().findMap(0));
        return mod;
    }

    static bool holdsTheEdit(const Path& set) {
        return must(openGameSet(set)).findMap(0)->at(Plane::Objects, {12, 30}) == 26;
    }

private slots:
    void aModWorksInAnyFolder_data() {
        QTest::addColumn<QString>("folder");
        QTest::newRow("several alphabets") << "mød/Волк & 狼 (1)";
        QTest::newRow("over 400 characters") << (QString(99, 'x') + '/').repeated(4) + "mod";
    }
    void aModWorksInAnyFolder() {
        QFETCH(QString, folder);
        const Scratch scratch;
        const QString mod = pathText(scratch.path()) + '/' + folder;
        mustRun({"new", mod});
        mustRun({"put", mod, "--map", "0", "--plane", "1", "--at", "12,30", "--code", "26"});
        mustRun({"unpack", mod, mod + "/src"});
        mustRun({"release", mod + "/src", "-o", mod + "/mod.zip"});
        QVERIFY(holdsTheEdit((mod + "/mod.zip").toStdU16String()));
        QCOMPARE(listBackups(mod.toStdU16String(), "WL6").size(), 1U);

        const ProgramRun missing = runCli({"info", mod + "/none"});
        QVERIFY2(missing.err.contains(folder + "/none") && !missing.err.contains('\r'), qPrintable(missing.err));
        QVERIFY(!removeAll(scratch / folder.section('/', 0, 0).toStdString()));
        QVERIFY(entriesOf(scratch.path()).empty());
    }

    void aSaveWaitsForAProgramThatSoonLetsGo() {
        const Scratch scratch;
        Project mod = editedMod(scratch / "mod");
        QFile held(pathText(scratch / "mod/MAPHEAD.WL6"));
        QVERIFY(held.open(QIODevice::ReadOnly));
        auto saving = std::async(std::launch::async, [&] { return mod.save(); });
        saving.wait_for(std::chrono::milliseconds(300));
        held.close();
        QCOMPARE(errorOf(saving.get()), "no error");
        QVERIFY(holdsTheEdit(scratch / "mod"));
    }

    void aFileThatStaysOpenLeavesNoHalfSave() {
        const Scratch scratch;
        Project mod = editedMod(scratch / "mod");
        const FileContents before = contentsOf(scratch / "mod");
        QFile held(pathText(scratch / "mod/MAPHEAD.WL6"));
        QVERIFY(held.open(QIODevice::ReadOnly));
        if (kIsWindows) {
            QVERIFY(errorOf(mod.save()).contains("MAPHEAD.WL6: cannot be written: another program has it open"));
            QCOMPARE(differences(before, contentsOf(scratch / "mod")), "");
            held.close();
        }
        must(mod.save());
        QVERIFY(holdsTheEdit(scratch / "mod"));
    }

    void aFileThatIsRenamedOnlyInCaseSurvives() {
        const Scratch scratch;
        writeText(scratch / "hall.txt", "old");
        const FileOperations disk;
        must(LockedFolder(scratch.path(), disk).commit({{"Hall.txt", Blob(asBytes("new"))}}, {"hall.txt"}, {}));
        QCOMPARE(entriesOf(scratch.path()).size(), 1U);
        QCOMPARE(readText(scratch / "Hall.txt"), "new");
    }

    void everySpellingOfAFolderHasTheSameLock() {
        const Scratch scratch;
        QVERIFY(!makeFolders(scratch / "Mød"));
        auto lock = lockFolder(scratch / "Mød");
        auto second = std::async(std::launch::async,
                                 [&] { std::ignore = lockFolder(scratch / (kIsWindows ? "MØD/." : "Mød/.")); });
        const auto meanwhile = second.wait_for(std::chrono::milliseconds(200));
        lock.reset();
        QVERIFY(meanwhile == std::future_status::timeout);
    }

    void aStoredPathHasForwardSlashesAndKeepsItsShare() {
        QCOMPARE(text(toUtf8(Path("..") / "base" / "game")), "../base/game");
        const Scratch scratch;
        QCOMPARE(pathText(pathFrom(scratch / "mod", "../base")), pathText(realPath(scratch.path())) + "/base");
        if (kIsWindows)
            QCOMPARE(pathText(absolutePath(R"(\\host\share\mods\..\game\)")), "//host/share/game");
    }

#ifdef Q_OS_WIN
    void shopsAreFoundThroughTheRegistry() {
        const Scratch scratch;
        mustRun({"new", pathText(scratch / "Stéam/steamapps/common/Wolfenstein 3D/base")});
        mustRun({"new", pathText(scratch / "Spiele/Wölfe")});
        // The user's own keys are set aside for this process, and stay as they are.
        HKEY aside = nullptr;
        const wchar_t* const asideName = LR"(Software\WolfwrightTest)";
        QCOMPARE(RegCreateKeyW(HKEY_CURRENT_USER, asideName, &aside), ERROR_SUCCESS);
        const auto set = [&](const wchar_t* key, const wchar_t* name, const std::wstring& value) {
            RegSetKeyValueW(aside, key, name, REG_SZ, value.c_str(), static_cast<DWORD>(2 * value.size() + 2));
        };
        set(LR"(Software\Valve\Steam)", L"SteamPath", scratch / "Stéam");
        set(LR"(Software\Wow6432Node\GOG.com\Games\1441705046)", L"Path", scratch / "Spiele/Wölfe");
        RegOverridePredefKey(HKEY_CURRENT_USER, aside);
        const std::vector<SetLocation> games = findInstalledGames();
        RegOverridePredefKey(HKEY_CURRENT_USER, nullptr);
        RegCloseKey(aside);
        RegDeleteTreeW(HKEY_CURRENT_USER, asideName);
        const auto isOurs = [&](const SetLocation& game) {
            return pathText(game.container).startsWith(pathText(scratch.path()));
        };
        QCOMPARE(std::ranges::count_if(games, isOurs), 2);
    }
#endif
};

WW_TEST(SystemsTest)

}  // namespace ww::test

#include "systems_test.moc"
