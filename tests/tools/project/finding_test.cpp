#include "formats/gameset/identify.h"
#include "formats/gameset/installed_games.h"
#include "formats/storage/zip.h"
#include "tests/support/open_set.h"
#include "tests/support/sets/sample_set.h"
#include "tests/support/test.h"
#include "tools/project/project.h"

using namespace ww;
using namespace ww::test;
namespace fs = std::filesystem;

namespace {

Path zipOf(const Path& zip, const std::map<std::string, Path>& folders) {
    std::vector<NamedBlob> entries;
    for (const auto& [prefix, folder] : folders) {
        for (const auto& [name, bytes] : contentsOf(folder))
            entries.push_back({prefix + name, bytes});
    }
    must(writeFile(zip, must(writeZip(entries))));
    return zip;
}

}  // namespace

class FindingTest : public QObject {
    Q_OBJECT

private slots:
    void namesMatchInAnyCaseAndKeepItWhenSaved() {
        const Scratch scratch;
        const Path mod = writeSetFiles({sampleMaps()}, scratch / "Mein Höllenmod", "X1");
        respell(mod / "GAMEMAPS.X1", "GameMaps.x1");
        respell(mod / "MAPHEAD.X1", "maphead.X1");
        Project project = must(Project::open(mod / "maphead.X1"));
        QCOMPARE(text(project.name()), "Mein Höllenmod");
        const FileContents before = contentsOf(mod);
        project.set().maps->set(5, sampleMap("New", 5));
        must(project.save());
        QCOMPARE(differences(before, contentsOf(mod)), "GameMaps.x1 maphead.X1");
    }

    void severalSetsAreListedAndAFileChoosesOne() {
        const Scratch scratch;
        writeSetFiles({sampleMaps(1)}, scratch.path(), "WL1");
        writeSetFiles({sampleMaps(2)}, scratch.path(), "WL6");
        const QString message = errorOf(Project::open(scratch.path()));
        QVERIFY(message.contains("holds 2 sets") && message.contains("GAMEMAPS.WL1") &&
                message.contains("GAMEMAPS.WL6"));
        const auto sets = must(findSets(scratch.path()));
        QCOMPARE(must(Project::open(sets.at(0).path())).set().usedSlots().size(), 1U);
        QCOMPARE(must(Project::open(sets.at(1).path())).set().usedSlots().size(), 2U);
    }

    void backupsAndNotesAreNotTakenForSets() {
        const Scratch scratch;
        writeSetFiles({sampleMaps()}, scratch.path());
        writeSetFiles({sampleMaps()}, scratch.path(), "BAK");
        for (const char* name : {"VSWAP.TXT", "GAMEMAPS.WL6.old", "CONFIG.WL6"})
            must(writeFile(scratch / name, asBytes("x")));
        QCOMPARE(text(must(findOneSet(scratch.path())).extension), "WL6");
    }

    void aFolderWithNoDataOfItsOwnGivesThatOfItsSubfolder() {
        const Scratch scratch;
        const Path inner = writeSetFiles({sampleMaps()}, scratch / "download/data");
        QCOMPARE(must(findOneSet(scratch / "download/")).container, inner);
    }

    void saysWhatIsWrongWithAPath() {
        const Scratch scratch;
        QVERIFY(errorOf(Project::open(scratch / "nothing")).endsWith("nothing: there is no such file or folder"));
        QVERIFY(errorOf(Project::open(scratch.path())).contains("holds no game data"));
        must(writeFile(scratch / "README", asBytes("x")));
        QVERIFY(errorOf(Project::open(scratch / "README")).contains("is neither a zip nor"));
        fs::remove(writeSetFiles({sampleMaps()}, scratch.path()) / "MAPHEAD.WL6");
        QCOMPARE(errorOf(Project::open(scratch.path())),
                 "GAMEMAPS.WL6: cannot be read without MAPHEAD.WL6, from its folder or a base game");
    }

    void aZipOpensAndIsSavedToAFolder() {
        const Scratch scratch;
        const Path source = writeSetFiles(sampleSet(), scratch / "source");
        Project project = must(Project::open(zipOf(scratch / "mod.zip", {{"My Mod/data/", source}})));
        QCOMPARE(text(project.name()), "mod");
        QVERIFY(!project.canSaveInPlace());
        QVERIFY(errorOf(project.save()).contains("is a zip"));
        must(project.saveAs(scratch / "out"));
        QCOMPARE(differences(contentsOf(source), contentsOf(scratch / "out")), "");
        QVERIFY(project.canSaveInPlace());
    }

    void aPathThroughAZipChoosesOneOfItsSets() {
        const Scratch scratch;
        const Path zip = zipOf(scratch / "both.zip", {{"a/", writeSetFiles({sampleMaps(1)}, scratch / "a")},
                                                      {"b/", writeSetFiles({sampleMaps(3)}, scratch / "b")}});
        QVERIFY(errorOf(Project::open(zip)).contains("both.zip/b/GAMEMAPS.WL6"));
        QCOMPARE(must(Project::open(zip / "b/GAMEMAPS.WL6")).set().usedSlots().size(), 3U);
        QCOMPARE(must(Project::open(zip / "a")).set().usedSlots().size(), 1U);
    }

    void aSetOverTheLimitIsRefusedUnread() {
        const Scratch scratch;
        for (const char* name : {"AUDIOT.WL6", "VSWAP.WL6"}) {
            must(writeFile(scratch / name, {}));
            fs::resize_file(scratch / name, 100 << 20);
        }
        QVERIFY(errorOf(Project::open(scratch.path())).endsWith("takes its set over the limit of 134217728"));
    }

    void tellsReleasesApart_data() {
        QTest::addColumn<QString>("extension");
        QTest::addColumn<int>("sprites");
        QTest::addColumn<int>("effects");
        QTest::addColumn<int>("pictures");
        QTest::addColumn<int>("statusBar");
        QTest::addColumn<QString>("expected");
        QTest::newRow("shareware 1.0") << "WL1" << 388 << 73 << 136 << 90 << "shareware 0 0";
        QTest::newRow("shareware 1.1") << "WL1" << 434 << 87 << 141 << 95 << "shareware 1 1";
        QTest::newRow("three episodes") << "WL3" << 436 << 87 << 144 << 98 << "registered 2 2";
        QTest::newRow("Activision") << "WL6" << 436 << 87 << 132 << 86 << "registered 3 2";
        QTest::newRow("Spear demo") << "SDM" << 421 << 81 << 125 << 76 << "spear 4 2";
        QTest::newRow("Spear renamed") << "ABC" << 421 << 81 << 147 << 90 << "spear 5 2";
        QTest::newRow("counts disagree") << "SD2" << 436 << 81 << 147 << 90 << "spear 5 2";
        QTest::newRow("pictures added") << "WL6" << 600 << 120 << 147 << 86 << "registered 3 2";
    }
    void tellsReleasesApart() {
        QFETCH(QString, extension);
        QFETCH(int, sprites);
        QFETCH(int, effects);
        QFETCH(int, pictures);
        QFETCH(int, statusBar);
        GameSet set = sampleSet();
        set.swap->spritePages.assign(sprites, set.swap->spritePages.front());
        set.audio->setEffectCount(effects);
        auto& chunks = set.graphics->chunks;
        chunks.insert(chunks.begin() + 2, pictures - 3, GraphicsChunk(chunks[2]));
        chunks.insert(chunks.begin() + 1, GraphicsChunk(chunks[1]));
        set.graphics->chunks.at(statusBar) = must(GraphicsChunk::fromPicture(IndexedImage::filled(320, 40)));

        const Scratch scratch;
        const Release release = must(openGameSet(writeSetFiles(set, scratch.path(), extension.toStdString()))).release;
        QTEST(QString("%1 %2 %3")
                  .arg(text(kEditionNames[int(editionOf(release))]))
                  .arg(int(release.pictures))
                  .arg(int(release.sprites)),
              "expected");
    }

    void findsGamesInEverySteamLibraryAndOnGogsShelf() {
        const Scratch scratch;
        const std::vector installed{scratch / "GOG Games/Spear of Destiny/M2",
                                    scratch / "Steam/SteamApps/common/Wolfenstein 3D/base",
                                    scratch / "Steam/SteamApps/common/Wolfenstein 3D/base/m1",
                                    scratch / "other disk/steamapps/common/Spear of Destiny/base"};
        for (const Path& folder : installed)
            writeSetFiles({sampleMaps(1)}, folder);
        const Path mod = writeSetFiles({sampleMaps(1)}, installed[1] / "my mod");
        std::string list =
            "'libraryfolders' { '1' { 'path' '" + toUtf8(scratch / "other disk") + "' 'apps' { '9000' '1' } } }";
        std::ranges::replace(list, '\'', '"');
        must(writeFile(scratch / "Steam/SteamApps/libraryfolders.vdf", asBytes(list)));

        const InstallPlaces places{{scratch / "Steam", scratch / "Steam/.", scratch / "none"}, {scratch / "GOG Games"}};
        std::vector<Path> found;
        for (const SetLocation& game : findInstalledGames(places))
            found.push_back(game.container);
        QCOMPARE(found, installed);
        QVERIFY(isInstalledGame(must(findOneSet(installed[3])), places));
        QVERIFY(!isInstalledGame(must(findOneSet(mod)), places));
    }

    void readsSteamsOldListOfLibraries() {
        QCOMPARE(parseSteamLibraries(
                     "\"LibraryFolders\"\r\n{\r\n\"TimeNextStatsReport\" \"1\"\r\n\"1\" \"D:\\\\Games\"\r\n}"),
                 std::vector<std::string>{"D:\\Games"});
    }
};

WW_TEST(FindingTest)
#include "finding_test.moc"
